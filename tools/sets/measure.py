"""Loads real tile sets as the game does, and counts how many come out right."""

import argparse
from collections import Counter
from pathlib import Path

from answers import Answer, Report, allowed_errors, count_errors, numbers, places_of, read_answers, run_game

COLUMNS = ["exact", "near", "doubted", "silent", "needless"]


def verdict(answer: Answer, report: Report, errors: int) -> str:
    if errors > allowed_errors(len(numbers(answer.tiles))):
        return "doubted" if report["doubt"] else "silent"
    return "near" if errors else "exact"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the example `sets`")
    parser.add_argument("sets", type=Path, help="a folder with one folder for each set, named by its id")
    parser.add_argument("splits", nargs="+", choices=["fit", "trial"])
    parser.add_argument("--list", action="store_true", help="name each set that is not exact, or is doubted")
    options = parser.parse_args()
    answers = read_answers(options.splits)
    reports = run_game(options.program, [answer.opened(options.sets) for answer in answers])
    counts: dict[str, Counter[str]] = {}
    for answer, report in zip(answers, reports, strict=True):
        missing, extra = count_errors(answer, report, places_of(answer, report, options.sets))
        result = verdict(answer, report, missing + extra)
        is_needless = result in ("exact", "near") and bool(report["doubt"])
        for group in ("all", answer.form, answer.genre):
            counts.setdefault(group, Counter()).update({result: 1, "needless": is_needless, "sets": 1})
        if options.list and (result != "exact" or is_needless):
            tiles = len(numbers(answer.tiles))
            print(answer.id, answer.form, result, f"{tiles} -{missing} +{extra}", report["doubt"] or "")
    print(f"{'':8}{'sets':>9}{'right':>9}" + "".join(f"{column:>9}" for column in COLUMNS))
    for group, count in sorted(counts.items()):
        right = (count["exact"] + count["near"]) / count["sets"]
        print(f"{group:8}{count['sets']:9}{right:9.1%}" + "".join(f"{count[column]:9}" for column in COLUMNS))


if __name__ == "__main__":
    main()
