//! The path on a world's map, in the pixels of its picture.

use crate::assets;
use crate::game::Stop;
use crate::gfx::Point;

pub struct Trail {
    /// The bends and the stops, in walking order.
    points: Vec<Point>,
    /// Where each stop is among the points.
    stops: Vec<usize>,
    bonus: Point,
}

fn length((a, b): (Point, Point)) -> f32 {
    (((a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)) as f32).sqrt()
}

impl Trail {
    pub fn of(skin: &str) -> Trail {
        let mut trail = Trail { points: Vec::new(), stops: Vec::new(), bonus: (0, 0) };
        for line in assets::map(skin).1.lines() {
            let mut words = line.split(' ');
            let [Some(x), Some(y)] = [(); 2].map(|()| words.next()?.parse().ok()) else { continue };
            match words.next() {
                Some("bonus") => trail.bonus = (x, y),
                kind => {
                    trail.stops.extend(kind.map(|_| trail.points.len()));
                    trail.points.push((x, y));
                }
            }
        }
        trail
    }

    pub fn place(&self, stop: Stop) -> Point {
        self.stops.get(stop.place).map_or(self.bonus, |&index| self.points[index])
    }

    /// The bonus level is reached from the nearest point of the path.
    fn index(&self, stop: Stop) -> usize {
        let nearest = || (0..self.points.len()).min_by_key(|&at| length((self.points[at], self.bonus)) as i32);
        self.stops.get(stop.place).copied().or_else(nearest).unwrap_or(0)
    }

    /// Where someone is who has come a `share` of the way, and whether they face left.
    pub fn between(&self, from: Stop, to: Stop, share: f32) -> (Point, bool) {
        let (first, last) = (self.index(from), self.index(to));
        let mut route = self.points[first.min(last)..=first.max(last)].to_vec();
        if first > last {
            route.reverse();
        }
        let route: Vec<Point> = [self.place(from)].into_iter().chain(route).chain([self.place(to)]).collect();
        let legs = || route.iter().copied().zip(route.iter().copied().skip(1));
        let mut left = share * legs().map(length).sum::<f32>();
        for (a, b) in legs() {
            if left < length((a, b)) {
                let part = left / length((a, b));
                let along = |a: i32, b: i32| a + ((b - a) as f32 * part).round() as i32;
                return ((along(a.0, b.0), along(a.1, b.1)), b.0 < a.0);
            }
            left -= length((a, b));
        }
        (self.place(to), false)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::WORLDS;

    #[test]
    fn every_stop_has_a_place_of_its_own_and_a_walk_has_no_jumps() {
        for (world, trail) in WORLDS.iter().map(|world| Trail::of(world.skin)).enumerate() {
            let places: Vec<Point> = Stop::all_in(world).map(|stop| trail.place(stop)).collect();
            assert!((0..places.len()).all(|a| (0..a).all(|b| length((places[a], places[b])) >= 40.0)));
            let walk = |step: i32| trail.between(Stop::race(world), Stop::bonus(world), step as f32 / 999.0).0;
            assert_eq!((walk(0), walk(999)), (places[18], places[19]));
            assert!((0..999).all(|step| length((walk(step), walk(step + 1))) < 5.0));
        }
    }
}
