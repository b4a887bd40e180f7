/** @type {AudioContext | undefined} */
let audio;

/** Plays short, soft notes in turn. @param {Uint16Array} pitches in hertz */
export function chime(pitches) {
  const notes = [...pitches];
  if (navigator.userActivation?.hasBeenActive === false) return;
  // Opening the audio device is slow, so it waits until the move is painted. A hidden tab paints nothing.
  const later = () => setTimeout(() => sound(notes));
  if (document.hidden) later();
  else requestAnimationFrame(later);
}

/** A desktop browser may have the function, and nothing to shake. */
export const canBuzz = () => "vibrate" in navigator && navigator.maxTouchPoints > 0;

/** @param {number} milliseconds */
export function buzz(milliseconds) {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(milliseconds);
}

/** @param {number[]} notes */
function sound(notes) {
  try {
    const context = (audio ??= new AudioContext());
    if (context.state !== "running") context.resume().catch(() => {});
    notes.forEach((frequency, index) => {
      const start = context.currentTime + index * 0.09;
      const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context, { gain: 0 })];
      volume.gain.setValueAtTime(0, start);
      volume.gain.linearRampToValueAtTime(0.06, start + 0.008);
      volume.gain.exponentialRampToValueAtTime(0.0005, start + 0.16);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(start + 0.17);
    });
  } catch {
    // A device without sound plays in silence.
  }
}
