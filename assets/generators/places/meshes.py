"""The meshes of a place, as `src/app/scene/place.rs` reads them."""

import struct

import numpy as np
from mathutils.bvhtree import BVHTree
from numpy.typing import ArrayLike
from scipy import ndimage

from .shapes import Triangles, grid_triangles, joined
from .sheet import Field, floats
from .stage import Layer, Object, Stage

# Degrees above the horizon. A floor's distance changes fastest just below it, and the camera seldom looks up.
ELEVATIONS = np.radians(
    [-90, -70, *np.arange(-56, -12, 4), *np.arange(-12, 1, 0.75), *np.arange(2, 15, 3), 20, 30, 45, 65, 90]
)
BEARINGS = np.linspace(-np.pi, np.pi, 113)


def to_game(vectors: ArrayLike) -> Field:
    """There y is up, and z leads to the player."""
    return floats(floats(vectors)[..., [0, 2, 1]] * [1, 1, -1])


def from_game(vectors: ArrayLike) -> Field:
    return floats(floats(vectors)[..., [0, 2, 1]] * [1, -1, 1])


def directions(elevations: ArrayLike, bearings: ArrayLike) -> Field:
    up, round_about = np.meshgrid(floats(elevations), floats(bearings), indexing="ij")
    return floats(np.stack([np.cos(up) * np.sin(round_about), np.cos(up) * np.cos(round_about), np.sin(up)], -1))


def packed(points: Field, normals: Field, uvs: Field, triangles: Triangles) -> bytes:
    """The counts of vertices and indices, and the largest coordinate; then 16 bits for each value.

    Positions are shares of that coordinate. Everything is little-endian.
    """
    reach = float(np.abs(points).max())
    # Coarse normals are enough to soften an edge, and compress far better.
    columns = [to_game(points) / reach, np.round(to_game(normals) * 24) / 24, uvs * [1, -1] + [0, 1]]
    corners = np.round(np.hstack(columns) * 32767).astype("<i2")[triangles.ravel()]
    _, first, which = np.unique(corners, axis=0, return_index=True, return_inverse=True)
    vertices, indices = corners[np.sort(first)], np.argsort(np.argsort(first))[which]
    if len(vertices) > 0xFFFF:
        raise ValueError(f"a mesh has {len(vertices)} vertices, which is more than 16 bits can count")
    parts = [vertices[:, :3], vertices[:, 3:6], vertices[:, 6:], indices.astype("<u2")]
    return struct.pack("<IIf", len(vertices), len(indices), reach) + b"".join(part.tobytes() for part in parts)


def ground(stage: Stage, is_middle: bool = False) -> bytes:
    """With a hole where the board lies, or else just the middle, for lines to be cut in."""
    (xs, us), (ys, vs) = (
        ([at for at, _ in knots], np.cumsum([0] + [pixels for _, pixels in knots[:-1]]))
        for knots in (stage.columns, stage.rows)
    )
    points = floats([(x, y, 0) for y in ys for x in xs])
    uvs = floats([(u / us[-1], v / vs[-1]) for v in vs for u in us])
    triangles = grid_triangles(len(ys), len(xs))
    is_within = np.abs(points[triangles]).max((1, 2)) < 0.15
    return packed(points, floats(points * 0 + [0, 0, 1]), uvs, triangles[is_within == is_middle])


def things(stage: Stage, unwrapped: Object) -> bytes:
    mesh = unwrapped.data
    points = floats([mesh.vertices[corner.vertex_index].co for corner in mesh.loops])
    normals, uvs = (
        floats([each.vector for each in values]) for values in (mesh.corner_normals, mesh.uv_layers["atlas"].uv)
    )
    triangles, pieces = np.arange(len(points), dtype=np.int32).reshape(-1, 3), stage.pieces[Layer.THING]
    thin = triangles[np.repeat([each.is_thin for each in pieces], [len(each.shape.triangles) for each in pieces])]
    # So `vertex.wgsl` draws no fringe round them, which would be wider than they are.
    normals[thin] = (0, 0, 1)
    return packed(points, normals, uvs, np.concatenate([triangles, thin[:, ::-1]]))


def _to_box(stage: Stage, rays: Field, corners: ArrayLike) -> Field:
    """How far each ray from the seat goes before it leaves."""
    to_sides = (floats(corners) - stage.seat)[:, None, None] / np.where(np.abs(rays) < 1e-6, 1e-6, rays)
    return floats(to_sides.max(0).min(-1))


def room_distances(stage: Stage) -> Field:
    """From the seat, at each of `ELEVATIONS` and `BEARINGS`."""
    rays = directions(ELEVATIONS, BEARINGS)
    to_walls = _to_box(stage, rays, stage.walls)
    if not stage.pieces[Layer.ROOM]:
        return to_walls
    solids = joined(piece.shape for piece in stage.pieces[Layer.ROOM])
    tree = BVHTree.FromPolygons(solids.points.tolist(), solids.triangles.tolist())
    to_solids = [[tree.ray_cast(stage.seat, ray)[3] or np.inf for ray in row] for row in rays.tolist()]
    # The shell would tear where its distance jumps, so it leaves each solid by a slope.
    nearness = ndimage.maximum_filter(1 / floats(to_solids), (3, 5), mode=("nearest", "wrap"))
    sloped = ndimage.gaussian_filter(nearness, (1.2, 2), mode=("nearest", "wrap"))
    distances = 1 / np.maximum(1 / to_walls, sloped)
    # It must not rise through the ground.
    over_ground = [(stage.columns[0][0], stage.rows[0][0], -0.004), (stage.columns[-1][0], stage.rows[-1][0], 1)]
    return floats(np.maximum(distances, np.minimum(_to_box(stage, rays, over_ground), to_walls)))


def room(stage: Stage) -> bytes:
    """A shell round the seat, so that the panorama shifts as the room would. It is unseen from outside."""
    rays = directions(ELEVATIONS, BEARINGS)
    points = floats(stage.seat + rays * room_distances(stage)[..., None]).reshape(-1, 3)
    uvs = floats(
        [(bearing / (2 * np.pi) + 0.5, elevation / np.pi + 0.5) for elevation in ELEVATIONS for bearing in BEARINGS]
    )
    triangles = grid_triangles(len(ELEVATIONS), len(BEARINGS))
    least, most = ((stage.columns[end][0], stage.rows[end][0], z) for end, z in ((0, -0.01), (-1, 0)))
    # A camera that is lower than the seat sees a little way under the ground's edge.
    is_hidden = (
        (points[triangles] > least + floats([0.2, 0.2, 0])) & (points[triangles] < most - floats([0.2, 0.2, 0]))
    ).all((1, 2))
    return packed(points, floats(points * 0 + [0, 0, 1]), uvs, triangles[~is_hidden | stage.is_raised])
