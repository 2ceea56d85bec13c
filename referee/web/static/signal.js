// Telling a player that it is their turn, when the phone is lying on the table.

import { recall } from "./memory.js";

let audio = null;

// A browser makes no sound or buzz until the page has been touched.
document.addEventListener("click", () => {
  audio ??= window.AudioContext ? new AudioContext() : null;
  audio?.resume();
});

export function signalTurn() {
  if (!audio) return;
  navigator.vibrate?.([60, 40, 60]);
  if (recall("chime") === "off") return;
  const [tone, volume] = [audio.createOscillator(), audio.createGain()];
  tone.frequency.value = 880;
  volume.gain.setValueAtTime(0.12, audio.currentTime);
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.5);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.5);
}
