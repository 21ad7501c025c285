// The shape of a curved arrow with a head at each end.

/** @typedef {[x: number, y: number]} Point */

const BARB_ANGLE = 0.55;

/** @type {(point: Point, angle: number, distance: number) => Point} */
const moved = ([x, y], angle, distance) => [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];

/**
 * Far ends get a gentle curve. The closer they are, the more it arches, until it is a loop.
 * @param {Point} from
 * @param {Point} to
 * @param {Point} centre the arrow bends towards this, so that it stays in sight
 * @param {number} clearance how far short of each end it stops
 * @param {number} head
 */
export function doubleArrow(from, to, centre, clearance, head) {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const [length, heading] = [Math.hypot(across, down), Math.atan2(down, across)];
  const side = across * (centre[1] - from[1]) - down * (centre[0] - from[0]) > 1 ? 1 : -1;
  const closeness = Math.max(0, 1 - length / (2 * clearance + 40));
  const departure = side * (0.4 + 1.9 * closeness);
  const reach = length * 0.25 + closeness * (40 + clearance);

  const path = new Path2D();
  const ends = /** @type {[Point, number][]} */ ([
    [from, heading + departure],
    [to, heading + Math.PI - departure],
  ]);
  const [start, finish] = ends.map(([point, angle]) => {
    const tip = moved(point, angle, clearance);
    for (const barb of [angle - BARB_ANGLE, angle + BARB_ANGLE]) {
      path.moveTo(...tip);
      path.lineTo(...moved(tip, barb, head));
    }
    return { tip, handle: moved(tip, angle, reach) };
  });
  path.moveTo(...start.tip);
  path.bezierCurveTo(...start.handle, ...finish.handle, ...finish.tip);
  return path;
}
