// Live analysis. It asks again and again, with more time each time, and the server keeps its proofs.
/** @import {Analysis, Position} from './types.js' */
import {ask, runTask} from './server.js';
import {here, isAnalysing, keyOf, roomKey, state, update, whereabouts} from './state.js';

// The last is followed by one as long as the server allows.
const PASSES = [0.05, 0.4, 2];
const FIRST_STUDY_SECONDS = 2;

// The oldest are dropped beyond this many.
const MOST_ANALYSES = 10000;

/** @param {Analysis} analysis */
const openness = analysis => analysis.verdicts.reduce((sum, {min, max}) => sum + max - min, 0);

/**
 * What is proved is never given up for a later analysis that proves less.
 * @type {(position: Position, analysis: Analysis, seconds: number) => void}
 */
export function remember(position, analysis, seconds) {
  const {analyses} = state, old = analyses.get(keyOf(position))?.analysis;
  analyses.set(keyOf(position), {analysis: old && openness(old) < openness(analysis) ? old : analysis, seconds});
  for (const key of [...analyses.keys()].slice(0, -MOST_ANALYSES)) analyses.delete(key);
}

/** @type {(seconds: number, signal: AbortSignal) => Promise<void>} */
async function analyse(seconds, signal) {
  const position = here(), known = state.analyses.get(keyOf(position));
  if (known && (known.analysis.is_final || known.seconds >= seconds)) return;
  remember(position, await ask('analyse', {...whereabouts(), seconds}, signal), seconds);
  update();
}

/** @type {(seconds: number, signal: AbortSignal) => Promise<void>} */
async function studyRoom(seconds, signal) {
  const rooms = here().rooms ?? [], index = rooms.findIndex(room => room.letter === state.letter);
  if (index < 0 || rooms[index].owner !== 'contested') return;
  const key = roomKey(rooms[index]), known = state.studies.get(key);
  if (known && (!known.room.moves?.are_estimated || known.seconds >= seconds)) return;
  state.studies.set(key, {room: await ask('room', {...whereabouts(), room: index, seconds}, signal), seconds});
  update();
}

/** @param {AbortSignal} signal */
async function sharpen(signal) {
  const most = state.mostSeconds, passes = [...PASSES.filter(seconds => seconds < most), most];
  update({isThinking: true});
  try {
    for (const seconds of passes) {
      await analyse(seconds, signal);
      await studyRoom(Math.min(Math.max(seconds, FIRST_STUDY_SECONDS), most), signal);
    }
  } finally {
    if (!signal.aborted) update({isThinking: false});
  }
}

export const wantsAnalysis = () => state.role === 'owner' && isAnalysing() && state.isAnalysisOn &&
  !state.urgent && !state.reviewing && !document.hidden;

export function followAnalysis() {
  runTask('analysis', wantsAnalysis() ? `${keyOf(here())} ${state.letter}` : null, sharpen);
}
