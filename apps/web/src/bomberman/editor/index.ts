export { Editor } from './editor.tsx';
export { looksLikeMap } from './map-text.ts';
export { SavedMaps } from './saved-maps.tsx';
export { battleMap, openMapText, savedMaps } from './store.ts';
