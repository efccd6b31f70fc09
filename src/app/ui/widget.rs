//! A piece of a page, as plain data.

use bevy::prelude::*;
use merels_rules::Point;

use super::controls::Control;
use super::drawing::Picture;
use crate::app::navigation::Edge;
use crate::app::text::Phrase;

#[derive(Clone, Default, PartialEq)]
pub struct Widget {
    pub node: Node,
    pub fill: Color,
    pub border: Color,
    pub role: Role,
    pub label: Option<Label>,
    pub control: Option<Control>,
    pub picture: Option<Picture>,
    /// Upside down, for a reader at the far edge. Bevy cannot clip what is turned, so it holds no list.
    pub is_turned: bool,
    /// What a screen reader calls it, if not by the words in it.
    pub spoken: Option<Phrase>,
    /// Whether a screen reader says its words whenever they change.
    pub is_announced: bool,
    /// Whether it shows what it is spoken as, once it is pointed at.
    pub has_tooltip: bool,
    pub children: Vec<Widget>,
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// The pointer passes through it to the table.
    #[default]
    Clear,
    Panel,
    /// Scrolls if it overflows.
    List,
    /// Shows how far the list beside it has scrolled.
    Thumb,
    /// Its list scrolls to it when it appears.
    Current,
    /// The room that is left for the table.
    Scene,
    /// The room for a picture, which is measured so that the picture can be made to fill it.
    Easel,
    /// An easel whose picture can be touched, dragged and zoomed.
    Magnified,
    /// A control for the pointer alone. Keys and screen readers have another way to do the same.
    Shortcut,
    /// Shows what is being spelt. A screen reader, or a phone's keyboard, may fill it.
    Field,
    /// Lies over a point for keys, gamepads and screen readers. The pointer picks the table itself.
    Point(Point),
}

#[derive(Clone, PartialEq)]
pub struct Label {
    pub phrase: Phrase,
    pub size: f32,
    pub colour: Color,
    pub face: Face,
    pub justify: Justify,
    pub line_break: LineBreak,
    /// Whether it begins at its box's corner, and so is sharp even if its width is not rounded.
    pub fills_its_box: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Regular,
    Bold,
    Icons,
}

impl Widget {
    pub fn new(node: Node, children: impl IntoIterator<Item = Widget>) -> Widget {
        Widget {
            node,
            fill: Color::NONE,
            border: Color::NONE,
            children: children.into_iter().collect(),
            ..default()
        }
    }

    pub fn with(mut self, change: impl FnOnce(&mut Node)) -> Widget {
        change(&mut self.node);
        self
    }

    pub fn role(self, role: Role) -> Widget {
        Widget { role, ..self }
    }

    pub fn facing(self, edge: Edge) -> Widget {
        Widget { is_turned: edge == Edge::Far, ..self }
    }

    pub fn spoken_as(self, name: Phrase) -> Widget {
        Widget { spoken: Some(name), ..self }
    }

    pub fn announced(self) -> Widget {
        Widget { is_announced: true, ..self }
    }

    /// Out of the flow, and as large as its parent.
    pub fn covering(self) -> Widget {
        self.with(|node| {
            node.position_type = PositionType::Absolute;
            (node.width, node.height) = (percent(100), percent(100));
        })
    }

    /// Out of the flow, over this part of its parent.
    pub fn placed(self, place: Rect) -> Widget {
        self.with(|node| {
            (node.position_type, node.left, node.top) =
                (PositionType::Absolute, px(place.min.x), px(place.min.y));
            (node.width, node.height) = (px(place.width()), px(place.height()));
        })
    }

    /// Takes the room that its words need, and wraps them if there is less.
    pub fn shrinking(self) -> Widget {
        self.boxed().with(|node| (node.flex_shrink, node.min_width) = (1.0, px(0)))
    }

    /// With none of its controls working.
    pub fn disabled(mut self) -> Widget {
        if let Some(control) = &mut self.control {
            control.action = None;
        }
        self.children = self.children.into_iter().map(Widget::disabled).collect();
        self
    }

    pub fn holds_a_list(&self) -> bool {
        self.role == Role::List || self.children.iter().any(Widget::holds_a_list)
    }

    /// All the words in it, in order.
    pub fn words(&self) -> Vec<Phrase> {
        let own = self.label.iter().filter(|label| label.face != Face::Icons);
        let own = own.map(|label| label.phrase.clone());
        own.chain(self.children.iter().flat_map(Widget::words)).collect()
    }

    /// For somebody else's words, which may be longer than a line.
    pub fn breakable(mut self) -> Widget {
        if let Some(label) = &mut self.label {
            label.line_break = LineBreak::WordOrCharacter;
        }
        self
    }

    pub fn filled(self, fill: Color) -> Widget {
        Widget { fill, ..self }
    }

    pub fn bordered(self, border: Color) -> Widget {
        Widget { border, ..self }.with(|node| node.border = UiRect::all(px(1)))
    }

    /// Takes an equal share of the room that is left.
    pub fn grow(self) -> Widget {
        self.boxed().with(|node| {
            (node.flex_grow, node.flex_shrink, node.flex_basis) = (1.0, 1.0, px(0));
            node.min_width = px(0);
            if node.min_height == Val::Auto {
                node.min_height = px(0);
            }
        })
    }

    pub fn wide(self, width: f32) -> Widget {
        self.boxed().with(|node| (node.width, node.flex_shrink) = (px(width), 0.0))
    }

    /// Bevy takes a text's smallest size for its only size, so sizes go on a box around it.
    pub fn boxed(mut self) -> Widget {
        match &mut self.label {
            Some(label) => {
                label.fills_its_box = true;
                Widget::new(Node { flex_direction: FlexDirection::Column, ..default() }, [self])
            }
            None => self,
        }
    }

    pub fn centred(mut self) -> Widget {
        if let Some(label) = &mut self.label {
            label.justify = Justify::Center;
        }
        self
    }

    /// With its children in its middle.
    pub fn centring(self) -> Widget {
        self.with(|node| {
            (node.justify_content, node.align_items) = (JustifyContent::Center, AlignItems::Center)
        })
    }

    pub fn padded(self, across: f32, down: f32) -> Widget {
        self.with(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    pub fn high(self, height: f32) -> Widget {
        self.boxed().with(|node| (node.height, node.flex_shrink) = (px(height), 0.0))
    }

    pub fn sized(mut self, size: f32) -> Widget {
        if let Some(label) = &mut self.label {
            label.size = size;
        }
        self
    }

    pub fn coloured(mut self, colour: Color) -> Widget {
        if let Some(label) = &mut self.label {
            label.colour = colour;
        }
        self
    }
}
