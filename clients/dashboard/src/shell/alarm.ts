// The sound for an SOS that has come to need a person, and for a desk that would no longer hear of one.
import { useEffect, useRef } from 'preact/hooks';
import type { SOS } from '../api/types';
import { hasSignedOut } from '../session/session';
import { Store } from '../store';

/** A browser plays nothing on a page that has not been clicked or typed in, and the sound is then "blocked". */
export const sound = new Store<'on' | 'muted' | 'blocked'>(localStorage.getItem('muted') ? 'muted' : 'blocked');

let audio: AudioContext | undefined;

function unblock() {
  audio ??= new AudioContext();
  if (sound.value === 'blocked') sound.set('on');
}

if (navigator.userActivation.hasBeenActive) unblock();
// These come after the click on the button itself, which must still see that the sound was blocked.
addEventListener('click', unblock);
addEventListener('keyup', unblock);

export function toggleSound() {
  const mute = sound.value === 'on';
  if (mute) localStorage.setItem('muted', 'true');
  else localStorage.removeItem('muted');
  sound.set(mute ? 'muted' : 'on');
}

function chime() {
  if (!audio || sound.value !== 'on') return;
  void audio.resume();
  for (const [step, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + step * 0.18;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  }
}

/** Chimes when one of these needs a person for a reason that it did not have at the last look. */
export function useAlarm(urgent: SOS[]) {
  const heard = useRef(new Set<string>());
  useEffect(() => {
    const needs = urgent.map((sos) => `${sos.id} ${sos.attention}`);
    if (needs.some((need) => !heard.current.has(need))) chime();
    heard.current = new Set(needs);
  }, [urgent]);
}

/** A slow API comes and goes with every read, and that is one outage. */
const sameOutageMs = 30_000;

/** Chimes once when the page stops being live, and once when the desk closes, unless by signing out. */
export function useNotLiveAlarm(isNotLive: boolean) {
  const recoveredAt = useRef(-Infinity);
  useEffect(() => {
    if (!isNotLive) return undefined;
    if (performance.now() - recoveredAt.current > sameOutageMs && !hasSignedOut()) chime();
    return () => void (recoveredAt.current = performance.now());
  }, [isNotLive]);

  useEffect(
    () => () => {
      if (!hasSignedOut()) chime();
    },
    [],
  );
}
