// The room's code, link and QR code, and the host's lock.

import { formatRoomCode } from '@games/netcode';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { words as shellWords } from '../../i18n/words.ts';
import { copyField } from '../../routing/share.tsx';
import type { PixelArt } from '../../stage/pixel-art.ts';
import { Button, Checkbox, Group, PixelImage } from '../../ui/index.ts';
import { linkToRoom } from '../server.ts';
import { words } from '../words.ts';
import type { RoomProps } from './room-props.ts';

/** The light margin that the QR standard asks for, in modules. */
const QUIET_ZONE = 4;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

function drawQrCode(link: string): PixelArt {
  const { data } = encode(link, { border: QUIET_ZONE });
  const rows = data.map((row) => row.map((isDark) => (isDark ? 'k' : 'w')).join(''));
  return { rows, palette: { k: '#000', w: '#fff' } };
}

export function Invite({ session, room }: RoomProps): VNode {
  const t = words.value;
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'copyByHand'>();
  const link = linkToRoom(room.code);
  const qrCode = useMemo(() => drawQrCode(link), [link]);

  return (
    <Group label={t.invite} class="room-invite">
      <div class="room-invite-ways">
        <div>
          <p>
            <small>{t.roomCode}</small> <b class="room-code">{formatRoomCode(room.code)}</b>
          </p>
          <div class="field">
            <input
              ref={field}
              readOnly
              aria-label={shellWords.value.link}
              value={link}
              onFocus={(event) => event.currentTarget.select()}
            />
          </div>
          <div class="row">
            <Button onClick={async () => setOutcome(await copyField(field.current))}>
              {t.copyLink}
            </Button>
            <small role="status">{outcome && shellWords.value[outcome]}</small>
          </div>
        </div>
        <PixelImage art={qrCode} scale={3} label={t.qrCode} />
      </div>
      {LOOPBACK.test(location.hostname) && (
        <small>
          {t.onlyThisComputer} <code>--host</code>
        </small>
      )}
      {session.isHost ? (
        <Checkbox
          label={t.lock}
          checked={room.locked}
          onChange={(locked) => session.send({ type: 'lock', locked })}
        />
      ) : (
        room.locked && <p>{t.locked}</p>
      )}
    </Group>
  );
}
