// One thing that moves in an act. Its last pose is its resting style, so every act has a still version for free.
import { html, useLayoutEffect, useRef } from "/shared/ui.js";
import { homeOf, prefersStill } from "../parts/motion.js";

// `x` runs from the middle of the street and `y` up from the ground, in em. `wide` and `tall` squash and stretch.
const AT_REST = { x: 0, y: 0, turn: 0, scale: 1, wide: 1, tall: 1, opacity: 1 };

// It turns about its middle, but is squashed towards its feet.
const styleOf = ({ x, y, turn, scale, wide, tall, opacity }) => ({
  transform: `translate(${x}em, ${-y}em) translateY(${-50 * scale}%) rotate(${turn}deg) translateY(${50 * scale}%) scale(${scale * wide}, ${scale * tall})`,
  opacity,
});

/** The pose in which an actor covers a part of a player's house. */
function poseAtHome(element, [name, part]) {
  const [home, set] = [homeOf(name, part), element.parentElement.getBoundingClientRect()];
  if (!home) return {};
  const em = parseFloat(getComputedStyle(element).fontSize);
  const x = (home.left + home.right - set.left - set.right) / 2 / em;
  return { x, y: (set.bottom - home.bottom) / em, scale: home.width / element.offsetWidth };
}

function posesOf(path) {
  let pose = AT_REST;
  return path.map(([when, change, easing = "ease-in-out"]) => {
    pose = Object.assign({}, pose, change);
    return { when, pose, easing };
  });
}

function play(element, poses) {
  const [start, end] = [poses[0].when, poses[poses.length - 1].when];
  const keyframes = poses.map(({ when, pose }, step) =>
    Object.assign(styleOf(pose), { offset: (when - start) / (end - start), easing: (poses[step + 1] || poses[step]).easing }));
  // An element whose opacity is animated is drawn twice a frame, so opacity is left out unless it changes.
  if (poses.every(({ pose }) => pose.opacity === 1)) keyframes.forEach((keyframe) => delete keyframe.opacity);
  element.animate(keyframes, { delay: start * 1000, duration: (end - start) * 1000, fill: "backwards" });
}

/**
 * `path` is a list of [seconds, what has changed by then, easing on the way there]. `size` is its width in em.
 * With `home`, a name and a selector, it sets out from that part of the player's house. `gait` is a loop in acts.css.
 */
export function Actor({ size, path, home, gait = "", children }) {
  const element = useRef();
  const poses = posesOf(path);
  useLayoutEffect(() => {
    if (poses.length < 2 || prefersStill()) return;
    if (home) poses[0].pose = Object.assign({}, poses[0].pose, poseAtHome(element.current, home));
    play(element.current, poses);
  }, []);
  const box = { width: `${size}em`, height: `${size}em`, marginLeft: `${-size / 2}em` };
  return html`
    <div class="actor" ref=${element} style=${Object.assign(box, styleOf(poses[poses.length - 1].pose))}>
      <div class="gait ${gait}" style=${{ fontSize: `${size}em` }}>${children}</div>
    </div>`;
}

/** Steps for a path: `count` swings between two poses, spread over a span of seconds. */
export const swings = (from, to, count, one, other) =>
  Array.from({ length: count }, (_, swing) => [from + ((to - from) * (swing + 1)) / count, swing % 2 ? other : one]);

/** A path for what pops into sight in one pose, and fades away in another. */
export const fleeting = (when, seconds, first, last) => [
  [when, Object.assign({ opacity: 0, scale: 0.3 }, first)],
  [when + 0.1, { opacity: 1, scale: 1 }, "ease-out"],
  [when + seconds * 0.6, {}],
  [when + seconds, Object.assign({ opacity: 0 }, last)],
];
