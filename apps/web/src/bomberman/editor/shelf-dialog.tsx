import type { VNode } from 'preact';
import { useLive } from '../../shell/live.ts';
import { Button, Dialog, Group } from '../../shell/ui/index.ts';
import { type Draft, FIRST_DRAFT, generateDraft, sizeOf } from './draft.ts';
import { MapPicture } from './map-picture.tsx';
import { formatLink } from './map-text.ts';
import { replace, workshop } from './session.ts';
import { SHELF_SIZE } from './shelf.ts';
import { words } from './words.ts';

const THUMBNAIL_DETAIL = 200;

export function ShelfDialog({ onClose }: { onClose(): void }): VNode {
  const t = useLive(words);
  const { draft, shelf } = useLive(workshop);

  function choose(next: Draft): void {
    replace(next);
    onClose();
  }

  const actions = <Button onClick={onClose}>{t.close}</Button>;
  return (
    <Dialog title={t.mapsTitle} onClose={onClose} actions={actions}>
      <div class="row">
        <Button onClick={() => choose(FIRST_DRAFT)}>{t.emptyMap}</Button>
        <Button onClick={() => choose(generateDraft(draft))}>{t.randomMap}</Button>
      </div>
      <Group label={t.shelf}>
        <p>{t.shelfNote(SHELF_SIZE)}</p>
        <div class="row bomb-editor-shelf">
          {shelf.map((kept) => {
            const { width, height } = sizeOf(kept.map);
            return (
              <Button key={formatLink(kept)} onClick={() => choose(kept)}>
                <MapPicture map={kept.map} detail={THUMBNAIL_DETAIL} />
                <span>{`${t[kept.mode]} ${width}×${height}`}</span>
              </Button>
            );
          })}
        </div>
      </Group>
    </Dialog>
  );
}
