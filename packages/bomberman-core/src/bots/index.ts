export { NEVER } from './constants.ts';
export { createDangerMap, type DangerMap } from './danger-map.ts';
export { createForwardModel, type ForwardModel } from './forward-model.ts';
export { hunter } from './hunter/hunter.ts';
export { legalActions } from './legal-actions.ts';
export { OBSERVATION_PLANES, type Observation, observationPlanes, observe } from './observe.ts';
export { search } from './search.ts';
export { easyHunter, idle, random } from './weak-bots.ts';
