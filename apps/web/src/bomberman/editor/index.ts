import type { Store } from '../../shell/store.ts';
import { workshop } from './session.ts';

export { Editor } from './editor.tsx';
export { battleMapOf, openMap, workshop } from './session.ts';

export const editorStores: readonly Store<unknown>[] = [workshop];
