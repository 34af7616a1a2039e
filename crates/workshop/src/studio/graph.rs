//! Drawing a board of points and lines.
//!
//! Slides and rows follow one line, so links that run straight on from each other are kept as one.

use super::easel::{Done, Easel, refusal};
use super::refit::Setup;
use super::regions::{Places, places_of, within};
use boardwright_rules::model::{Board, List, Shape};
use boardwright_rules::{Layout, Place, fold, limits, place_name, read_place};
use itertools::Itertools;

/// The fewest columns and rows that there is room to draw on.
const LEAST_ROOM: i32 = 5;

/// The points along each line. A point that nothing joins is a line by itself.
pub struct Graph(Vec<Vec<Place>>);

impl Graph {
    /// Three rows of three.
    pub fn starter() -> Graph {
        let rows = [0, 2, 4].map(|row| [0, 2, 4].map(|column| [column, row]).to_vec());
        let columns = rows.clone().map(|row| row.into_iter().map(|[x, y]| [y, x]).collect());
        Graph([rows, columns].concat())
    }

    /// The lines between the cells of a grid that share an edge.
    pub fn tracing(grid: &Layout) -> Graph {
        let ways: &[Place] =
            if grid.shape == Shape::Hexes { &[[1, 0], [0, 1], [-1, 1]] } else { &[[1, 0], [0, 1]] };
        let lines =
            ways.iter().cartesian_product(grid.all().collect_vec()).filter_map(|(&way, cell)| {
                let onward = |place: &Place, sense: i32| {
                    Some([0, 1].map(|axis| place[axis] + sense * way[axis]))
                        .filter(|&it| grid.cell_at(it).is_some())
                };
                let start = Some(grid.place(cell)).filter(|start| onward(start, -1).is_none())?;
                Some(std::iter::successors(Some(start), |place| onward(place, 1)).collect())
            });
        Graph(lines.collect())
    }

    /// A board's lines, broken where it has holes.
    pub fn of(board: &Board, layout: &Layout) -> Graph {
        let pieces = board.lines.iter().flat_map(|names| {
            let places =
                names.iter().filter_map(|name| read_place(&fold(name))).unique().collect_vec();
            places.split(|&place| layout.cell_at(place).is_none()).map(<[_]>::to_vec).collect_vec()
        });
        Graph(pieces.collect())
    }

    pub fn written(&self) -> Vec<Vec<String>> {
        let joined: Places = self.links().flatten().collect();
        let is_needed =
            |line: &&Vec<Place>| line.len() > 1 || line.iter().any(|it| !joined.contains(it));
        let lines = self.0.iter().filter(is_needed).unique();
        lines.map(|line| line.iter().copied().map(place_name).collect()).collect()
    }

    pub fn links(&self) -> impl Iterator<Item = [Place; 2]> + '_ {
        self.0.iter().flat_map(|line| line.iter().copied().tuple_windows().map(|(a, b)| [a, b]))
    }

    fn points(&self) -> Places {
        self.0.iter().flatten().copied().collect()
    }

    /// A new point becomes part of any line that passes over it.
    fn add_point(&mut self, point: Place) {
        if self.points().contains(&point) {
            return;
        }
        for line in &mut self.0 {
            if let Some(before) = line.windows(2).position(|it| is_between(it[0], point, it[1])) {
                line.insert(before + 1, point);
            }
        }
        self.0.push(vec![point]);
    }

    fn link(&mut self, from: Place, to: Place) {
        if self.links().any(|link| link == [from, to] || link == [to, from]) {
            return;
        }
        let mut line = vec![from, to];
        for _end in 0..2 {
            let (inner, tip) = (line[line.len() - 2], line[line.len() - 1]);
            let onward = self.0.iter().enumerate().find_map(|(index, other)| {
                let ways = [other.clone(), other.iter().rev().copied().collect()];
                let is_onward = |way: &Vec<Place>| {
                    matches!(way[..], [start, next, ..] if start == tip && is_between(inner, tip, next))
                        && way[1..].iter().all(|point| !line.contains(point))
                };
                Some((index, ways.into_iter().find(is_onward)?))
            });
            if let Some((index, way)) = onward {
                self.0.remove(index);
                line.extend(&way[1..]);
            }
            line.reverse();
        }
        self.0.push(line);
    }

    fn unlink(&mut self, from: Place, to: Place) {
        let is_kept =
            |one: &Place, other: &Place| ![[from, to], [to, from]].contains(&[*one, *other]);
        self.0 = self.0.iter().flat_map(|line| line.chunk_by(is_kept)).map(<[_]>::to_vec).collect();
    }

    /// A straight line through the point carries on without it.
    fn remove_point(&mut self, point: Place) {
        for line in &mut self.0 {
            let is_passing = |run: &[Place]| run[1] == point && is_between(run[0], point, run[2]);
            if line.windows(3).any(is_passing) {
                line.retain(|&other| other != point);
            }
        }
        self.0 = self
            .0
            .iter()
            .flat_map(|line| line.split(|&it| it == point))
            .map(<[_]>::to_vec)
            .collect();
    }
}

/// Whether `point` lies on the straight line from one end to the other, and is neither end.
fn is_between(one: Place, point: Place, other: Place) -> bool {
    let [[x, y], [u, v]] = [one, other].map(|end| [end[0] - point[0], end[1] - point[1]]);
    x * v == y * u && x * u + y * v < 0
}

/// Where a graph's points can go: all round it, as far as the limits allow.
pub fn lattice(layout: &Layout) -> Places {
    let most = [limits::FILES, limits::RANKS].map(i32::from);
    let points = places_of(layout, layout.all());
    let low = [0, 1].map(|axis| {
        let is_at_edge = points.iter().any(|point| point[axis] == 0);
        -i32::from(is_at_edge && layout.size[axis] < most[axis])
    });
    within([low, [0, 1].map(|axis| layout.size[axis].max(LEAST_ROOM).min(most[axis] - 1))])
        .collect()
}

impl Easel<'_> {
    pub fn draw_line(&mut self, from: Place, to: Place) -> Done {
        let mut graph = self.graph(&[from, to])?;
        graph.add_point(from);
        graph.add_point(to);
        let passed = graph.points().into_iter().filter(|&point| is_between(from, point, to));
        for (one, other) in passed.chain([from, to]).sorted().dedup().tuple_windows() {
            graph.link(one, other);
        }
        self.redraw(graph, &|place| place)
    }

    pub fn move_point(&mut self, from: Place, to: Place) -> Done {
        let mut graph = self.graph(&[from, to])?;
        if from != to && graph.points().contains(&to) {
            return Err(refusal("There is a point there already."));
        }
        let moved = |place| if place == from { to } else { place };
        graph.0.iter_mut().flatten().for_each(|place| *place = moved(*place));
        self.redraw(graph, &moved)
    }

    pub fn erase_line(&mut self, from: Place, to: Place) -> Done {
        let mut graph = self.graph(&[from, to])?;
        if from == to {
            graph.remove_point(from)
        } else {
            graph.unlink(from, to)
        }
        self.redraw(graph, &|place| place)
    }

    fn graph(&self, touched: &[Place]) -> Result<Graph, crate::EditError> {
        let layout = self.layout()?;
        if layout.shape != Shape::Graph {
            return Err(refusal("Only a board of points and lines can be drawn on."));
        } else if !touched.iter().all(|place| lattice(layout).contains(place)) {
            return Err(refusal("That is too far from the board."));
        }
        Ok(Graph::of(&self.board, layout))
    }

    /// A point to the left of the first file, or below the first rank, moves all the rest along.
    fn redraw(&mut self, mut graph: Graph, moved: &dyn Fn(Place) -> Place) -> Done {
        let points = graph.points();
        if points.is_empty() {
            return Err(refusal("A board needs at least one point."));
        }
        let shift = [0, 1].map(|axis| i32::from(points.iter().any(|point| point[axis] < 0)));
        let shifted = |place: Place| [0, 1].map(|axis| place[axis] + shift[axis]);
        graph.0.iter_mut().flatten().for_each(|place| *place = shifted(*place));
        let most = [limits::FILES, limits::RANKS].map(i32::from);
        if graph.points().iter().any(|point| (0..2).any(|axis| point[axis] >= most[axis])) {
            return Err(refusal(format!(
                "A board has at most {} files and {} ranks.",
                most[0], most[1]
            )));
        }
        let board = Board { lines: graph.written(), holes: List::default(), ..self.board.clone() };
        let carry = |[low, high]: [Place; 2]| {
            Some(if low == high { [moved(low); 2] } else { [low, high] }.map(shifted))
        };
        self.refit(board, &carry, Setup::Pinned)
    }
}
