// Makes the mixer follow `you.sound.music`. A decoded minute takes 23 MB, so only the piece that is playing is kept.

/** `load` gives a URL's sound, or null if it cannot be decoded, and rejects if it cannot be fetched. */
export function createJukebox(mixer, load) {
  // What should be playing now. It may change while a piece loads, so it is checked again before that starts.
  let wanted = null;

  return function follow(music) {
    if (music) mixer.setMusicVolume(music.volume);
    if ((music && music.name) === (wanted && wanted.name)) return;
    if (wanted) mixer.endPiece(wanted.fade_out);
    wanted = music;
    if (!music) return;
    load(`/sounds/music/${music.name}.ogg`).then(
      (buffer) => buffer && wanted === music && mixer.startPiece(buffer, music.loops),
      () => {
        // Fetching may work at the next frame.
        if (wanted === music) wanted = null;
      },
    );
  };
}
