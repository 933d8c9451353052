//! Everything that the interface says, in English and Simplified Chinese. Each `{}` is filled in order.

use crate::game::Skill;
use crate::rules::Slide;
use crate::store::Message;
use crate::versus::Item;

macro_rules! phrases {
    ($($name:ident: $en:literal, $zh:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase { $($name),* }

        const WORDS: &[(&str, &str)] = &[$(($en, $zh)),*];
    };
}

phrases! {
    // Menus
    WindowTitle: "Lianliankan 连连看", "连连看 Lianliankan";
    Play: "Play", "开始游戏";
    ChooseBoard: "{}: choose a board", "{}：选择棋盘";
    HowToPlay: "How to play", "玩法说明";
    Settings: "Settings", "设置";
    Skins: "Skins", "皮肤";
    OpenFolder: "Open game folder", "打开游戏目录";
    FolderIsAt: "The game folder is {}", "游戏目录在 {}";
    Quit: "Quit", "退出";
    Back: "Back", "返回";
    Ok: "OK", "确定";
    Cancel: "Cancel", "取消";
    PageOf: "{} / {}", "{} / {}";
    Dealing: "Dealing…", "正在发牌…";

    // Boards
    Easy: "Easy", "简单";
    Normal: "Normal", "普通";
    Hard: "Hard", "困难";
    Classic: "Classic", "经典";
    Expert: "Expert", "专家";
    Master: "Master", "大师";
    Custom: "Custom", "自定义";
    CustomBoard: "Custom board", "自定义棋盘";
    KindsCount: "{} kinds", "{} 种图案";
    Difficulty: "Difficulty", "难度";
    SeedIs: "Seed {}", "种子 {}";
    RandomSeed: "Seed: random", "种子：随机";
    TypeSeed: "Type a seed", "输入种子";
    SeedExplained: "The same seed deals the same board. Leave it empty for a random one.", "同一个种子总是发出同一副牌。留空则随机。";
    SlideIs: "Slide: {}", "移动：{}";
    SlideNone: "No sliding", "不移动";
    SlideDown: "Down", "向下";
    SlideUp: "Up", "向上";
    SlideLeft: "Left", "向左";
    SlideRight: "Right", "向右";
    SlideToTopAndBottom: "Top and bottom", "上下分离";
    SlideToSides: "To the sides", "左右分离";
    SlideToMiddleRow: "Middle row", "上下集中";
    SlideToMiddleColumn: "Middle column", "左右集中";
    SlideShearRows: "Shear rows", "上左下右";
    SlideShearColumns: "Shear columns", "左下右上";
    SlideOutward: "Outward", "向外扩散";
    SlideInward: "Inward", "向内集中";

    // The game
    Score: "Score", "得分";
    PairsLeft: "Pairs left", "剩余对数";
    Combo: "Combo", "连击";
    Hint: "Hint", "提示";
    Shuffle: "Shuffle", "重排";
    Undo: "Undo", "撤销";
    Redo: "Redo", "重做";
    ShowMe: "Show me", "演示";
    AskShowMe: "Let the computer play?", "让电脑来玩？";
    ShowMeCosts: "This game will then earn no record or stars.", "这一局将不计纪录，也没有星星。";
    FirstAdvice: "Click two alike that a path with at most two turns can join.", "点两张相同的牌，连线拐弯不超过两次就能消除。";
    TakeOver: "Take over", "我来接手";
    Pause: "Pause", "暂停";
    New: "New", "新局";
    Retry: "Retry", "重来";
    Different: "Those are different pictures.", "这两张牌的图案不同。";
    TooManyTurns: "That path needs {} turns. The limit is two.", "这条路要拐 {} 个弯，最多只能拐两个。";
    Blocked: "Same picture, but every path is blocked.", "图案相同，但是没有路可以连。";
    NoHintsLeft: "No hints left.", "提示用完了。";
    NoShufflesLeft: "No shuffles left.", "重排用完了。";
    NoShuffleFound: "No other arrangement was found.", "找不到别的排法。";
    Stuck: "No pair is left. Shuffling…", "没有可以连的牌了，正在重排…";
    Thinking: "Thinking…", "正在思考…";
    HintWithoutPromise: "This pair is legal, but no win is promised.", "这一对可以连，但不保证能赢。";
    DeadEnd: "This board can no longer be cleared.", "这一局已经无法全部消除。";
    Rewind: "Rewind", "退回";
    Demonstrating: "The computer is playing. Click a tile to take over.", "电脑正在演示，点任意一张牌即可接手。";
    TilesTooSmall: "The tiles are tiny. Enlarge the window, or use a smaller board.", "牌太小了，请放大窗口或者换小一点的棋盘。";
    SoundOff: "Sound off", "已静音";
    SoundOn: "Sound on", "已打开声音";
    Explain: "{} to {}: {}", "{} 到 {}：{}";
    WouldLink: "they link with {} turns.", "可以连，拐 {} 个弯。";

    // Pause and results
    Paused: "Paused", "已暂停";
    Resume: "Resume", "继续";
    Restart: "Retry", "重来";
    NewGame: "New game", "新的一局";
    MainMenu: "Main menu", "主菜单";
    AreYouSure: "Give up your game?", "放弃没玩完的一局？";
    WillBeLost: "The game in progress will be discarded.", "正在进行的这一局将被丢弃。";
    GiveUp: "Discard", "放弃";
    KeepPlaying: "Keep", "保留";
    Cleared: "Board cleared!", "全部消除！";
    TimeIsUp: "Time is up", "时间到";
    NoWayOn: "No way on", "无路可走";
    NoShuffleExplained: "No shuffle can bring the last tiles together.", "无论怎样重排，剩下的牌都连不上。";
    PairsToGo: "Pairs still on the board: {}. Try it again?", "还剩 {} 对，再试一次吧。";
    ClearedIn: "Cleared in {}", "用时 {}";
    DemonstratedNoRecord: "The computer played, so this earns no record or stars.", "有电脑代打，本局不计入纪录。";
    PairsTimes: "Pairs × {}", "消除 {} 对";
    ComboBonus: "Combo bonus (best {})", "连击奖励（最高 {} 连）";
    TimeBonus: "Time bonus", "时间奖励";

    // Modes
    Continue: "Continue", "继续游戏";
    Timed: "Timed", "计时";
    Relaxed: "Relaxed", "休闲";
    Campaign: "Campaign", "闯关";
    Arcade: "Arcade", "街机";
    Daily: "Daily", "每日一局";
    Start: "Start", "开始";
    PairsCount: "{} pairs", "{} 对";
    GoalClear: "Clear the board", "消除所有的牌";
    GoalTime: "Finish within {}", "在 {} 之内完成";
    GoalNoHelp: "Use no hint or shuffle", "不用提示和重排";
    NextLevel: "Next", "下一关";
    ArcadeExplained: "Eleven stages, and the tiles slide differently in each. You have four lives, and there is no undo.", "一共十一关，每一关的移动方式都不同。你有四条命，不能撤销。";
    ArcadeTime: "Each match adds time", "每消一对都会加时间";
    ArcadeLives: "Running out of moves costs a life", "无牌可连时重排，扣一条命";
    ArcadeReward: "Each stage earns a life and a hint", "每过一关，加一条命和一次提示";
    StageOf: "Stage {} / {}", "第 {} / {} 关";
    StageCleared: "Stage cleared!", "过关！";
    StageReward: "You earn a life and a hint.", "奖励一条命和一次提示。";
    NextStage: "Next stage", "下一关";
    EarlierStages: "Earlier stages", "前几关的得分";
    Lives: "Lives", "生命";
    StuckCostsLife: "No pair is left. That costs a life.", "没有可以连的牌了，扣一条命。";
    NoLives: "No lives left", "生命用完了";
    ReachedStage: "You reached stage {}.", "你打到了第 {} 关。";
    DailyExplained: "One board a day, the same for everyone. Win it every day to build a streak.", "每天一副牌，所有人都一样。每天都赢，连胜就不会断。";
    DailyOpen: "Not yet won today", "今天还没有完成";
    DailyDone: "Won today", "今天已经完成";
    Streak: "Days in a row: {}", "连续 {} 天";

    // Versus
    Versus: "Versus", "对战";
    VersusExplained: "Everyone gets the same deal. The first to clear it wins. If time runs out, the most pairs win.", "每个人拿到同一副牌，先消完的获胜；时间到时，消得最多的获胜。";
    AgainstComputer: "Against the computer", "人机对战";
    AgainstFriends: "With friends, over the network", "联网对战";
    AgainstGhost: "Against a ghost", "挑战回放";
    Novice: "Novice", "新手";
    Regular: "Regular", "熟手";
    ExpertBot: "Expert", "高手";
    HostRace: "Host a race", "创建房间";
    JoinRace: "Join a race", "加入房间";
    ChooseGhost: "Choose a replay to race", "选择一个回放来挑战";
    RaceGhost: "Race it", "挑战";
    Ghost: "Ghost", "影子";
    AddressExplained: "Type the address that the host sees, or the name of their computer.", "请输入房主看到的地址或电脑名。";
    Connecting: "Connecting…", "正在连接…";
    Lobby: "Lobby", "房间";
    GiveOut: "Others join at {}", "请其他人加入 {}";
    JoinedTo: "Joined to {}", "已加入 {}";
    OnlyThisComputer: "Choose a board, then press Ready.", "选好棋盘，再按“准备”。";
    AddComputer: "+ {}", "+ {}";
    ItemsAre: "Items: {}", "道具：{}";
    ItemsExplained: "A combo of five earns an item.", "每五连击得到一个道具。";
    Ready: "Ready", "准备";
    IsReady: "Ready", "已准备";
    NotReady: "Not ready", "未准备";
    Away: "Away", "掉线";
    HasLeft: "(left)", "（已离开）";
    WaitingForOthers: "Waiting for the others…", "等待其他人…";
    Leave: "Leave", "离开";
    LeaveRace: "Leave the race?", "离开比赛？";
    RaceGoesOn: "The race does not wait for you.", "比赛不会暂停。";
    Stay: "Stay", "留下";
    You: "You", "你";
    YouWin: "You win!", "你赢了！";
    Wins: "{} wins", "{} 获胜";
    Rematch: "Rematch", "再来一局";
    ItemHint: "a free hint", "一次提示";
    ItemShuffle: "a free shuffle", "一次重排";
    ItemFog: "fog", "迷雾";
    ItemMirror: "a mirror", "镜像";
    ItemFreeze: "a freeze", "冰冻";
    YouEarned: "Your combo earns {}.", "连击奖励：{}。";
    TrickOnYou: "{} sends you {}!", "{} 对你使用了{}！";
    YourTrick: "You send {} {}!", "你对 {} 使用了{}！";
    Rejoining: "The connection dropped. Play on while it reconnects.", "连接断开了，正在重连，可以继续消牌。";
    IllegalMove: "The host refused an illegal move by {}.", "房主拒绝了 {} 的违规操作。";
    BoardDrifted: "The board of {} had drifted, and was put right.", "{} 的棋盘和房主不一致，已经纠正。";
    NoDeal: "That board could not be dealt.", "这个棋盘无法发牌。";
    RaceIsOff: "No race", "无法对战";
    PortInUse: "The port is in use ({}). Is another copy hosting?", "端口已被占用（{}），是不是已经开了一个房间？";
    NobodyHosts: "{} refused the connection. Is a race hosted there?", "{} 拒绝了连接，对方创建房间了吗？";
    NoAnswer: "{} does not answer. Check the address and the host's firewall.", "{} 没有回应，请检查地址和房主的防火墙。";
    NoSuchHost: "No computer is known as {}.", "找不到叫 {} 的电脑。";
    NetworkError: "{}: {}", "{}：{}";
    OtherVersion: "The host has another version of the game (protocol {}; ours is {}).", "房主的游戏版本不同（协议 {}，本机是 {}）。";
    RoomClosed: "The room has closed.", "房间已经关闭。";
    RoomFull: "The room is full.", "房间已满。";
    RaceUnderWay: "A race is under way. Join when it has ended.", "比赛正在进行，请结束后再加入。";
    NoSeat: "You no longer have a seat in that room.", "你已经不在这个房间里了。";
    HostLeft: "The host has left.", "房主已经离开。";
    ConnectionLost: "The connection to the host was lost.", "和房主的连接已经断开。";
    NotAHost: "What answered there is not this game.", "那个地址上的程序不是本游戏。";

    // Records and replays
    Records: "Records", "纪录";
    NewRecord: "New record!", "新纪录！";
    ChangeName: "Change name", "修改名字";
    NoRecords: "Your best games will appear here.", "赢下一局，成绩就会出现在这里。";
    NoEdge: "No edge paths", "不能绕边";
    HintsCount: "Hints ×{}", "提示 ×{}";
    ShufflesCount: "Shuffles ×{}", "重排 ×{}";
    TotalWins: "Won {} of {}", "胜 {} 局，共 {} 局";
    TotalCombo: "Best combo {}", "最高 {} 连击";
    TotalTime: "Played {}", "累计 {}";
    Watch: "Watch", "看回放";
    Replay: "Replay", "回放";
    ReplayOver: "The end", "回放结束";
    FromStart: "Again", "从头看";
    ReplayMissing: "That replay cannot be found.", "找不到这一局的回放。";

    // How to play
    HelpGoal: "Click two tiles with the same picture. They vanish if a path with at most two turns joins them. Clear the board before time runs out.", "点两张图案相同的牌。如果能用拐弯不超过两次的线把它们连起来，它们就会消除。请在时间用完之前消除所有的牌。";
    HelpStraight: "A straight line", "直线相连";
    HelpOneTurn: "One turn", "拐一个弯";
    HelpTwoTurns: "Two turns, even round the outside", "拐两个弯，可以绕到外面";
    HelpThreeTurns: "Three turns is too many", "拐三个弯就不行了";
    HelpTwists: "Some boards have a twist. Every deal can be won, and if no pair is left the tiles are shuffled for you.", "有些棋盘有特殊规则。每一局都一定有解；没有牌可连时，会自动重排。";
    HelpWalls: "Walls block paths and never move", "墙挡住连线，永远不动";
    HelpLayers: "A stack loses one layer with each match", "叠起来的牌每次只消一层";
    HelpSlides: "Tiles slide the way the arrows point", "消除后，牌顺着箭头靠拢";
    HelpScoring: "A pair scores 10. Match again within three seconds for a growing combo bonus. Each second left at the end scores 2.", "每消一对得 10 分。三秒内再消一对就是连击，奖励越来越多。最后每剩一秒加 2 分。";
    HelpRightButton: "Right button", "鼠标右键";
    HelpPeek: "Hold to light a kind", "按住高亮相同的牌";
    HelpArrows: "Arrows", "方向键";
    HelpMove: "Move the cursor", "移动光标";
    HelpSpace: "Space", "空格";
    HelpPick: "Pick a tile", "选牌";
    HelpDrop: "Deselect, or pause", "取消选择或暂停";
    HelpTab: "Go to the buttons", "切换到按钮";
    HelpUndoRedo: "Undo, redo", "撤销、重做";
    HelpHintShuffle: "Hint, shuffle", "提示、重排";
    HelpNewRetry: "New game, retry", "新局、重来";
    HelpShowFull: "Show me, full screen", "演示、全屏";
    HelpPauseMute: "Pause, mute", "暂停、静音";

    // Settings
    TabBoard: "Board", "棋盘";
    TabGame: "Game", "游戏";
    TabLook: "Look and sound", "外观和声音";
    Rows: "Rows", "行数";
    Columns: "Columns", "列数";
    Kinds: "Kinds of picture", "图案种数";
    Sliding: "Sliding", "移动方式";
    AroundEdge: "Paths round the edge", "连线可以绕到外面";
    TimeLimit: "Time limit", "限时";
    NoLimit: "None", "不限";
    Hints: "Hints", "提示次数";
    Shuffles: "Shuffles", "重排次数";
    Name: "Your name", "你的名字";
    NameExplained: "It is shown in records and races.", "名字会显示在纪录和对战中。";
    DeadEndNotice: "Dead-end notice", "无解提醒";
    Skin: "Skin", "皮肤";
    Language: "Language", "语言";
    Automatic: "Automatic", "跟随系统";
    TileNumbers: "Numbers on tiles", "在牌上标编号";
    ReducedMotion: "Reduced motion", "减少动画";
    Effects: "Effects", "音效";
    Music: "Music", "音乐";
    Mute: "Mute (M)", "静音（M）";
    On: "On", "开";
    Off: "Off", "关";
    AppliesNextGame: "The board, hints and shuffles change with the next game.", "棋盘、提示和重排的设置从下一局起生效。";
    SkinFruit: "Fruit", "水果";
    SkinAnimals: "Animals", "动物";
    SkinIcons: "Icons", "图标";
    PicturesCount: "{} pictures", "{} 种图案";
    DropSkinsHere: "Drop a sheet or a folder into sprites/ and it appears here.", "把图片或文件夹放进 sprites/，就会出现在这里。";

    // Problems
    ProblemsTitle: "A file has a problem", "文件有问题";
    ProblemsExplained: "The game carries on without these. Nothing was overwritten.", "游戏会跳过这些地方继续运行，没有覆盖任何文件。";
    Details: "Details", "详情";
    CrashedTitle: "Sorry, something broke", "抱歉，游戏出错了";
    Crashed: "Your game is saved. Please send us the log: {}", "你的游戏已经保存。请把这个日志发给我们：{}";
}

impl From<Phrase> for Message {
    fn from(phrase: Phrase) -> Message {
        let (en, zh) = WORDS[phrase as usize];
        Message { en: en.into(), zh: zh.into() }
    }
}

impl Phrase {
    pub fn with(self, value: impl Into<Message>) -> Message {
        Message::from(self).with(value)
    }

    /// In the order of `PRESETS`.
    pub const PRESETS: [Phrase; 6] =
        [Phrase::Easy, Phrase::Normal, Phrase::Hard, Phrase::Classic, Phrase::Expert, Phrase::Master];

    pub fn of_skill(skill: Skill) -> Phrase {
        match skill {
            Skill::Novice => Phrase::Novice,
            Skill::Regular => Phrase::Regular,
            Skill::Expert | Skill::Instant => Phrase::ExpertBot,
        }
    }

    pub fn of_item(item: Item) -> Phrase {
        match item {
            Item::Hint => Phrase::ItemHint,
            Item::Shuffle => Phrase::ItemShuffle,
            Item::Fog => Phrase::ItemFog,
            Item::Mirror => Phrase::ItemMirror,
            Item::Freeze => Phrase::ItemFreeze,
        }
    }

    pub fn of_slide(slide: Slide) -> Phrase {
        match slide {
            Slide::None => Phrase::SlideNone,
            Slide::Down => Phrase::SlideDown,
            Slide::Up => Phrase::SlideUp,
            Slide::Left => Phrase::SlideLeft,
            Slide::Right => Phrase::SlideRight,
            Slide::ToTopAndBottom => Phrase::SlideToTopAndBottom,
            Slide::ToSides => Phrase::SlideToSides,
            Slide::ToMiddleRow => Phrase::SlideToMiddleRow,
            Slide::ToMiddleColumn => Phrase::SlideToMiddleColumn,
            Slide::ShearRows => Phrase::SlideShearRows,
            Slide::ShearColumns => Phrase::SlideShearColumns,
            Slide::Outward => Phrase::SlideOutward,
            Slide::Inward => Phrase::SlideInward,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::WORDS;
    use crate::gfx::font::has_glyph;

    #[test]
    fn both_languages_take_the_same_values_and_can_be_drawn() {
        for (en, zh) in WORDS {
            assert_eq!(en.matches("{}").count(), zh.matches("{}").count(), "{en}");
            assert!(en.chars().chain(zh.chars()).all(has_glyph), "{en}");
        }
    }
}
