//! Points and rectangles, with y pointing down.

pub type Point = (i32, i32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Rect {
        Rect { x, y, w, h }
    }

    pub fn right(self) -> i32 {
        self.x + self.w
    }

    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub fn centre(self) -> Point {
        (self.x + self.w / 2, self.y + self.h / 2)
    }

    pub fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    pub fn contains(self, (x, y): Point) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn intersect(self, other: Rect) -> Rect {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Rect::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Rect) -> Rect {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Rect::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    pub fn moved(self, dx: i32, dy: i32) -> Rect {
        Rect::new(self.x + dx, self.y + dy, self.w, self.h)
    }

    /// Smaller by `dx` on the left and right, and by `dy` above and below.
    pub fn inset(self, dx: i32, dy: i32) -> Rect {
        Rect::new(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)
    }

    pub fn scaled(self, by: i32) -> Rect {
        Rect::new(self.x * by, self.y * by, self.w * by, self.h * by)
    }

    /// A rectangle of this size in the middle of `self`.
    pub fn centred(self, w: i32, h: i32) -> Rect {
        Rect::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    /// Removes a strip from the top and returns it. Laying out a screen is a series of such cuts.
    pub fn cut_top(&mut self, h: i32) -> Rect {
        let strip = Rect { h, ..*self };
        (self.y, self.h) = (self.y + h, self.h - h);
        strip
    }

    pub fn cut_bottom(&mut self, h: i32) -> Rect {
        self.h -= h;
        Rect { y: self.bottom(), h, ..*self }
    }

    pub fn cut_left(&mut self, w: i32) -> Rect {
        let strip = Rect { w, ..*self };
        (self.x, self.w) = (self.x + w, self.w - w);
        strip
    }

    pub fn cut_right(&mut self, w: i32) -> Rect {
        self.w -= w;
        Rect { x: self.right(), w, ..*self }
    }

    /// The four strips along its inside edge.
    pub fn sides(mut self, thickness: i32) -> [Rect; 4] {
        [self.cut_top(thickness), self.cut_bottom(thickness), self.cut_left(thickness), self.cut_right(thickness)]
    }

    /// Equal cells in reading order, `gap` apart.
    pub fn grid(self, across: i32, down: i32, gap: i32) -> impl Iterator<Item = Rect> {
        let edge = move |length: i32, count: i32, index: i32| (length + gap) * index / count;
        (0..down).flat_map(move |row| {
            (0..across).map(move |col| {
                let (x, y) = (edge(self.w, across, col), edge(self.h, down, row));
                let (right, bottom) = (edge(self.w, across, col + 1), edge(self.h, down, row + 1));
                Rect::new(self.x + x, self.y + y, right - x - gap, bottom - y - gap)
            })
        })
    }
}
