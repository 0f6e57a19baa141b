import type { VNode } from 'preact';
import { Button, Dialog, SavedEntries } from '../../shell/ui/index.ts';
import { goTo } from '../routes.ts';
import { words as gameWords } from '../words/index.ts';
import { BLANK_DRAFT, type Draft, generateDraft, sizeOf } from './draft.ts';
import { MapPicture } from './map-picture.tsx';
import { optionsOf } from './options.ts';
import { deleteMap, editorStore, savedMaps } from './store.ts';
import { words } from './words.ts';

const THUMBNAIL_PIXELS = 128;

/** Its mode and size, and what it changes in the rules. */
export function describeMap(draft: Draft): string {
  const t = words.value;
  const { map, mode, rules, items, teams, boss } = optionsOf(draft);
  const parts = [
    t.mapName(t[mode], sizeOf(map)),
    boss && gameWords.value.bosses[boss].name,
    teams && t.withTeams,
    (rules || items) && t.withRules,
  ];
  return parts.filter(Boolean).join(', ');
}

function thumbnail(draft: Draft): VNode {
  const { map, boss } = optionsOf(draft);
  return <MapPicture map={map} boss={boss} pixels={THUMBNAIL_PIXELS} class="bomb-map-thumbnail" />;
}

/** The list of the player's maps. Opening one goes to the editor, unless `onOpen` is given. */
export function SavedMaps({ onOpen = () => goTo('editor') }: { onOpen?(): void }): VNode {
  const t = words.value;
  return (
    <SavedEntries
      list={savedMaps}
      label={t.savedMaps}
      openLabel={t.edit}
      describe={describeMap}
      picture={thumbnail}
      onOpen={(entry) => {
        editorStore().open(entry);
        onOpen();
      }}
      onDelete={deleteMap}
    />
  );
}

export function MapsDialog({ onClose }: { onClose(): void }): VNode {
  const t = words.value;
  const editor = editorStore();

  function add(draft: Draft): void {
    editor.add(draft);
    onClose();
  }

  const actions = <Button onClick={onClose}>{t.close}</Button>;
  return (
    <Dialog title={t.savedMaps} onClose={onClose} actions={actions}>
      <div class="row">
        <Button onClick={() => add(BLANK_DRAFT)}>{t.emptyMap}</Button>
        <Button onClick={() => add(generateDraft(editor.draft))}>{t.randomMap}</Button>
      </div>
      <SavedMaps onOpen={onClose} />
    </Dialog>
  );
}
