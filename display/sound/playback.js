// Makes the mixer follow `you.sound`.
import { createJukebox } from "./jukebox.js";
import { createMixer } from "./mixer.js";

const SOUNDS = [
  "night", "day", "mask", "dusk", "dawn", "death", "ballot", "banish", "shot", "join", "last_seconds",
  "win_village", "win_vampires", "win_jester", "reveal_role", "reveal_quiet", "suspense",
];

/** Call during a click or key press: only then may a page start to make sound. */
export function createPlayback(onUnplayable) {
  const mixer = createMixer();
  mixer.resume();

  /** Rejects if the file cannot be fetched. One that came but cannot be decoded is reported, and gives null. */
  async function load(url) {
    const reply = await fetch(url);
    if (!reply.ok) throw new Error(`${url} is not there`);
    return mixer.decode(await reply.arrayBuffer()).catch(() => {
      onUnplayable();
      return null;
    });
  }

  const library = new Map();
  function named(name) {
    if (!library.has(name)) library.set(name, load(`/sounds/${name}.ogg`));
    // Fetching may work the next time.
    return library.get(name).catch(() => {
      library.delete(name);
      return null;
    });
  }
  SOUNDS.forEach(named);
  const followMusic = createJukebox(mixer, load);

  // Only the last of each kind: a new party counts from one again, on a TV that may have stayed open.
  const played = {};
  function isNew(kind, id) {
    const before = played[kind];
    played[kind] = id;
    return id !== before;
  }
  // What should be heard now. It may change while a sound loads, so it is checked again before that starts.
  let wanted = null;

  function followAmbience(name) {
    if (!name) mixer.loop(null);
    else named(name).then((buffer) => wanted && wanted.ambience === name && mixer.loop(buffer));
  }

  function followClip(clip) {
    if (!clip || !isNew("clip", clip.id)) return;
    // The server withdraws a line as soon as it is skipped.
    const line = load(clip.url).catch(() => null);
    // A line that was slow to load is still sounding when the next is due.
    Promise.all([line, mixer.lineEnded()])
      .then(([buffer]) => buffer && wanted && wanted.clipId === clip.id && mixer.speak(buffer));
  }

  return function follow(sound) {
    const before = wanted || { ambience: null, clipId: null };
    wanted = sound && { ambience: sound.ambience, clipId: sound.clip && sound.clip.id };
    followMusic((sound && sound.music) || null);
    if (!sound) return mixer.stopAll();
    mixer.resume();
    mixer.keepAwake();
    mixer.setVolume(sound.volume);
    if (wanted.ambience !== before.ambience) followAmbience(sound.ambience);
    if (isNew("hushes", sound.hushes)) mixer.hush();
    if (wanted.clipId !== before.clipId) followClip(sound.clip);
    if (sound.effect && isNew("effect", sound.effect.id)) {
      named(sound.effect.name).then((buffer) => buffer && wanted && mixer.effect(buffer));
    }
  };
}
