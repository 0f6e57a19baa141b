export { Editor } from './editor.tsx';
export { looksLikeMap } from './map-text.ts';
export { battleMapOf, openMap, workshop } from './session.ts';
