export { createDangerMap, type DangerMap, NEVER } from './danger-map.ts';
export { createForwardModel, type ForwardModel } from './forward-model.ts';
export { easyHunter, hunter } from './hunter.ts';
export { toAction, toInput } from './inputs.ts';
export { legalActions } from './legal-actions.ts';
export { OBSERVATION_PLANES, type Observation, observe } from './observe.ts';
export { idle, random } from './simple.ts';
