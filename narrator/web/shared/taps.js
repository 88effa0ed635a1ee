// Drops taps that were not meant: the second half of a double tap, and any on a control that is new under the finger.
// `data-tappable` makes any element a control, and `data-repeats` marks one that is tapped in runs.
const CONTROLS = "button, a, label, input, select, textarea, [data-tappable]";
const FIELDS = "input, select, textarea";
const MOMENT_MS = 400;
const FINGER_PX = 24;

// For each control: its meaning and place, since when it has had them, and where it was before if it only moved.
const sightings = new WeakMap();
let last = { time: -Infinity };
let isPressStray = false;

// Without digits, since a countdown or a count does not change what a control does.
const meaningOf = (control) =>
  (control.closest("[inert]") ? null : control.getAttribute("aria-label") || control.textContent.replace(/\d/g, ""));

// Where the layout puts it, which neither scrolling nor an animation changes.
function placeOf(control) {
  let [x, y] = [0, 0];
  for (let box = control; box; box = box.offsetParent) [x, y] = [x + box.offsetLeft, y + box.offsetTop];
  return [x, y, control.offsetWidth, control.offsetHeight];
}

function survey() {
  const since = performance.now();
  for (const control of document.querySelectorAll(CONTROLS)) {
    const [meaning, place, seen] = [meaningOf(control), placeOf(control), sightings.get(control)];
    const isSame = seen && seen.meaning === meaning;
    if (isSame && String(seen.place) === String(place)) continue;
    sightings.set(control, { meaning, place, since, movedFrom: isSame && since - seen.since > MOMENT_MS && seen.place });
  }
}

/** Whether the control has only just appeared or changed, or has only just moved under this point. */
function isNew(control, { time, point }) {
  const { place, since, movedFrom } = sightings.get(control);
  if (time - since > MOMENT_MS) return false;
  if (!movedFrom || !point) return !movedFrom;
  const { left, top } = control.getBoundingClientRect();
  const [x, y] = [point.x - left + place[0] - movedFrom[0], point.y - top + place[1] - movedFrom[1]];
  return x < 0 || y < 0 || x > movedFrom[2] || y > movedFrom[3];
}

function isStray(tap) {
  const { control, time, point } = tap;
  if (control && control.matches("[data-repeats]") && meaningOf(control) === last.meaning) return false;
  const isNear = point && last.point && Math.hypot(point.x - last.point.x, point.y - last.point.y) < FINGER_PX;
  const isSecond = time - last.time < MOMENT_MS && (isNear || control === last.control);
  return isSecond || (sightings.has(control) && isNew(control, tap));
}

// A click whose `detail` is 0 comes from a key or a screen reader, and has no position.
const tapOf = (event) => ({
  control: event.target.closest(CONTROLS),
  time: event.timeStamp,
  point: (event.detail || event.type === "pointerdown") && { x: event.clientX, y: event.clientY },
});

// Each says whether to drop its event. Sliders, fields and the private box answer to the press, before any click.
const JUDGES = {
  pointerdown: (event) => (isPressStray = isStray(tapOf(event))),
  touchstart: () => isPressStray,
  mousedown: () => isPressStray,
  keydown: (event) => event.repeat && event.key === "Enter" && !event.target.matches("textarea"),
  click(event) {
    const tap = tapOf(event);
    const isDropped = (tap.point && isPressStray) || isStray(tap);
    isPressStray = false;
    if (!isDropped && tap.control && !tap.control.matches(FIELDS)) last = Object.assign(tap, { meaning: meaningOf(tap.control) });
    return isDropped;
  },
};

export function guardTaps() {
  new MutationObserver(survey).observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ["inert", "aria-label"] });
  window.addEventListener("resize", survey);
  for (const [type, isDropped] of Object.entries(JUDGES)) {
    window.addEventListener(type, (event) => {
      if (!isDropped(event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    }, { capture: true, passive: false });
  }
}
