export { createDangerMap, type DangerMap, NEVER } from './danger-map.ts';
export { easyHunter } from './easy-hunter.ts';
export { createForwardModel, type ForwardModel } from './forward-model.ts';
export { hunter } from './hunter.ts';
export { legalActions } from './legal-actions.ts';
export { OBSERVATION_PLANES, type Observation, observe } from './observe.ts';
export { search } from './search.ts';
export { idle, random } from './simple.ts';
