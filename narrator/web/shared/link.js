// The page's connection to the server. Reconnecting is routine, and cheap: every connection begins with the whole view.
import { preferredLanguages } from "./language.js";
import { viewKeeper } from "./patches.js";
import { followLanguage, text } from "./text.js";
import { useEffect, useState } from "./ui.js";

const ACK_WAIT_MS = 2500;
const TAP_LIFE_MS = 30000;
const SLEPT_AFTER_MS = 3000;
// A WebSocket can hang without ever failing, so silence moves the page to the other route, where it stays while that answers.
// Polling is never upgraded: the server holds back every frame while an upgrade hangs.
const ROUTES = [{ transports: ["websocket", "polling"], waitMs: 2000 }, { transports: ["polling"], waitMs: 6000 }];

function randomHex(bytes) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** What is stored under `name`. `fresh` is stored first if there is nothing, or with `replace`. Null where cookies are blocked. */
function remembered(storage, name, fresh, { replace } = {}) {
  try {
    if (fresh && (replace || !window[storage].getItem(name))) window[storage].setItem(name, fresh);
    return window[storage].getItem(name);
  } catch (_blocked) {
    return null;
  }
}

// Without storage, the tab's own name carries the token from page to page, and is in no address or request.
function takeToken(page) {
  const label = `duskfall.${page}`;
  const stored = remembered("localStorage", label, randomHex(16));
  if (stored) return stored;
  if (!window.name.startsWith(label)) window.name = label + randomHex(16);
  return window.name.slice(label.length);
}

// The key leaves the address bar at once, since the whole room can read a TV.
function takeKey() {
  const given = new URLSearchParams(location.hash.slice(1)).get("key");
  if (given) history.replaceState(null, "", location.pathname);
  return remembered("sessionStorage", "duskfall.key", given, { replace: true }) || given;
}

/** Connect as "phone" or "tv". docs/protocol.md describes the frames and actions. */
export function openLink(page) {
  const auth = { page, token: takeToken(page), key: takeKey(), opened: Date.now(), isolate: true, patches: true };
  const socket = io({
    auth: (give) => give(Object.assign({ languages: preferredLanguages() }, auth)),
    autoConnect: false,
    tryAllTransports: true,
    reconnectionDelay: 250,
    reconnectionDelayMax: 1000,
  });
  const listeners = new Set();
  const taps = [];
  const views = viewKeeper();
  let state = { room: null, you: null, connected: false, refusal: null };
  let lastFrameAt = { party: 0, local: 0 };
  let route = ROUTES[0];
  let nextTry;

  function update(change) {
    state = Object.assign({}, state, change);
    listeners.forEach((listener) => listener(state));
  }

  function tryLater(how, wait) {
    clearTimeout(nextTry);
    nextTry = setTimeout(how, wait);
  }

  const awaitView = () => tryLater(reroute, route.waitMs);

  // Always disconnects first, since a frozen socket still reports that it is connected.
  function reconnect() {
    update({ connected: false });
    socket.io.opts.transports = route.transports;
    socket.disconnect().connect();
    awaitView();
  }

  function reroute() {
    route = ROUTES.find((other) => other !== route);
    reconnect();
  }

  function settle(tap, reply) {
    if (!taps.includes(tap)) return;
    taps.splice(taps.indexOf(tap), 1);
    clearTimeout(tap.ackTimer);
    clearTimeout(tap.lifeTimer);
    tap.resolve(reply);
  }

  function send(tap) {
    // If a fresh connection gets no answer either, try the other transport.
    const remedy = tap.ackTimer ? reroute : reconnect;
    clearTimeout(tap.ackTimer);
    tap.ackTimer = setTimeout(() => state.connected && remedy(), ACK_WAIT_MS);
    socket.emit(tap.event, tap.frame, (reply) => settle(tap, reply));
  }

  // A tap keeps its id when it is sent again, so the server counts it once.
  function request(event, frame) {
    const tap = { event, frame };
    tap.reply = new Promise((resolve) => { tap.resolve = resolve; });
    tap.lifeTimer = setTimeout(() => settle(tap, { ok: false, code: "unconfirmed", message: text("tap-unconfirmed") }), TAP_LIFE_MS);
    taps.push(tap);
    if (state.connected) send(tap);
    return tap.reply;
  }

  // A repeat of a tap that is still unanswered shares its reply, and is not sent twice.
  function act(type, fields) {
    const frame = { id: randomHex(8), phase: state.room.phase.id, action: Object.assign({ type }, fields) };
    const meaningOf = ({ phase, action }) => JSON.stringify([phase, action]);
    const last = taps[taps.length - 1];
    return last && meaningOf(last.frame) === meaningOf(frame) ? last.reply : request("act", frame);
  }

  function show({ now, room, you }) {
    const returning = !state.connected;
    clearTimeout(nextTry);
    lastFrameAt = { party: now, local: performance.now() };
    followLanguage(you && you.language, () => update({}));
    update({ room, you, connected: true, refusal: null });
    if (returning) taps.forEach(send);
  }

  socket.on("connect", views.forget);
  socket.on("view", (frame) => show(views.keep(frame)));
  // A patch can go missing on a live connection, when a browser retries a poll by itself. Reconnecting brings the whole view.
  socket.on("patch", (patch) => {
    const frame = views.follow(patch);
    if (frame) show(frame);
    else if (state.connected) reconnect();
  });
  socket.on("disconnect", (reason) => {
    views.forget();
    update({ connected: false });
    if (reason === "io server disconnect") tryLater(reconnect, ACK_WAIT_MS);
  });
  socket.on("connect_error", (error) => {
    if (socket.active) return;
    update({ refusal: error.message });
    tryLater(reconnect, ACK_WAIT_MS);
  });
  socket.io.on("reconnect_attempt", awaitView);
  reconnect();

  document.addEventListener("visibilitychange", () => document.hidden || reconnect());
  window.addEventListener("pageshow", (event) => event.persisted && reconnect());
  window.addEventListener("online", reconnect);
  // Some phones wake without any event; a timer that ran late shows that they slept.
  let lastLook = Date.now();
  setInterval(() => {
    if (Date.now() - lastLook > SLEPT_AFTER_MS && !document.hidden) reconnect();
    lastLook = Date.now();
  }, 250);

  return {
    current: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    /** Resolves to {ok: true} or {ok: false, code, message}. Never rejects. */
    act,
    /** Resolves to {ok: true, data} or a refusal. */
    ask: (type, fields) => request("ask", Object.assign({ type }, fields)),
    /** Seconds left on the room's clock, or null when there is none. */
    secondsLeft() {
      const { room } = state;
      if (!room || !room.clock) return null;
      const elapsed = room.paused ? 0 : (performance.now() - lastFrameAt.local) / 1000;
      return Math.max(0, room.clock.ends - lastFrameAt.party - elapsed);
    },
    reconnect,
    auth,
    /** Make this tab the newest on its seat. */
    playHere() {
      auth.opened = Date.now();
      reconnect();
    },
  };
}

/** {room, you, connected, refusal}; room and you are null until the first frame. */
export function useView(link) {
  const [state, setState] = useState(link.current());
  useEffect(() => {
    setState(link.current());
    return link.subscribe(setState);
  }, [link]);
  return state;
}

/** Whole seconds left, or null. Only the calling component redraws. */
export function useCountdown(link) {
  const read = () => (link.secondsLeft() === null ? null : Math.ceil(link.secondsLeft()));
  const [, setSeconds] = useState(null);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(read()), 200);
    return () => clearInterval(timer);
  }, [link]);
  return read();
}
