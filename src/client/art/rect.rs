//! Rectangles that screens are laid out with, by cutting pieces off them.

use crate::base::Vec2;

#[derive(Debug, Default, Clone, Copy, PartialEq, serde::Serialize)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Rect {
        Rect { x, y, w, h }
    }

    pub fn around(centre: Vec2, w: f32, h: f32) -> Rect {
        Rect::new(centre.x - w / 2.0, centre.y - h / 2.0, w, h)
    }

    pub fn between(a: Vec2, b: Vec2) -> Rect {
        Rect::new(a.x, a.y, b.x - a.x, b.y - a.y)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn centre(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// The point at these shares of its width and height.
    pub fn at(self, across: f32, down: f32) -> Vec2 {
        Vec2::new(self.x + self.w * across, self.y + self.h * down)
    }

    pub fn contains(self, point: Vec2) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn inset(self, by: f32) -> Rect {
        Rect::around(self.centre(), self.w - 2.0 * by, self.h - 2.0 * by)
    }

    pub fn sized(self, w: f32, h: f32) -> Rect {
        Rect::around(self.centre(), w, h)
    }

    pub fn scaled(self, by: f32) -> Rect {
        Rect::new(self.x * by, self.y * by, self.w * by, self.h * by)
    }

    pub fn cut_top(&mut self, h: f32) -> Rect {
        self.y += h;
        self.h -= h;
        Rect {
            y: self.y - h,
            h,
            ..*self
        }
    }

    pub fn cut_bottom(&mut self, h: f32) -> Rect {
        self.h -= h;
        Rect {
            y: self.bottom(),
            h,
            ..*self
        }
    }

    pub fn cut_left(&mut self, w: f32) -> Rect {
        self.x += w;
        self.w -= w;
        Rect {
            x: self.x - w,
            w,
            ..*self
        }
    }

    pub fn cut_right(&mut self, w: f32) -> Rect {
        self.w -= w;
        Rect {
            x: self.right(),
            w,
            ..*self
        }
    }

    /// A row cut off the top, with a gap left under it.
    pub fn row(&mut self, h: f32, gap: f32) -> Rect {
        Rect {
            h,
            ..self.cut_top(h + gap)
        }
    }

    /// Cells of this height in so many columns, row after row without end.
    pub fn grid(self, columns: usize, h: f32, gap: f32) -> impl Iterator<Item = Rect> + Clone {
        let columns = columns.max(1);
        let w = (self.w - gap * (columns - 1) as f32) / columns as f32;
        (0..).map(move |n: usize| {
            Rect::new(
                self.x + (n % columns) as f32 * (w + gap),
                self.y + (n / columns) as f32 * (h + gap),
                w,
                h,
            )
        })
    }

    pub fn columns<const N: usize>(self, gap: f32) -> [Rect; N] {
        let mut cells = self.grid(N, self.h, gap);
        std::array::from_fn(|_| cells.next().unwrap_or(self))
    }
}
