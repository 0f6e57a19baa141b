import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { toDataUrl } from '../../shell/stage/pixel-art.ts';
import { ICONS, type SpriteName } from './icons.ts';
import { drawLogo } from './logo.ts';
import { picture } from './palette.ts';

interface SpriteProps {
  name: SpriteName;
  /** In CSS pixels. Players are sharpest at multiples of 24, the rest at multiples of 16. */
  size?: number;
  alt?: string;
}

export function Sprite({ name, size = 32, alt = '' }: SpriteProps): VNode {
  const source = useMemo(() => toDataUrl(ICONS[name]), [name]);
  return (
    <img class="bomb-sprite" src={source} width={size} height={size} alt={alt} draggable={false} />
  );
}

export function Logo(): VNode {
  const source = useMemo(() => toDataUrl(picture(drawLogo())), []);
  return <img class="bomb-logo" src={source} alt="Bomberman" draggable={false} />;
}
