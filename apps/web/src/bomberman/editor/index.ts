export { Editor } from './editor.tsx';
export { battleMapOf, openMap, workshop } from './session.ts';
