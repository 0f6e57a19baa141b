// The host's form for a Bomberman room: a battle with all its options, or co-op.

import { ADVENTURE } from '@games/bomberman-core/match';
import {
  BOMBERMAN_LIMITS,
  type BombermanSettings,
  bombermanSettings,
} from '@games/netcode/bomberman';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { words as shellWords } from '../../shell/i18n/words.ts';
import { notify } from '../../shell/notices.ts';
import type { SetupProps } from '../../shell/online/game.ts';
import { patch } from '../../shell/storage/store.ts';
import { Button, Dialog, Group, RadioGroup, Select } from '../../shell/ui/index.ts';
import { type Draft, sizeOf } from '../editor/draft.ts';
import { findFault } from '../editor/faults.ts';
import { MapPicture } from '../editor/map-picture.tsx';
import { optionsOf } from '../editor/options.ts';
import { describeMap } from '../editor/saved-maps.tsx';
import { savedMaps } from '../editor/store.ts';
import { words as editorWords } from '../editor/words.ts';
import {
  type CustomRules,
  DEFAULT_CUSTOM_RULES,
  rulesOf,
  TEAM_COUNT,
} from '../play/battle-options.ts';
import { lobby } from '../saves/settings.ts';
import { TeamBadge } from '../screens/game/badges.tsx';
import { ArenaPicker } from '../screens/lobby/arena-picker.tsx';
import { BattleRules, type RuleChoices, TeamButton } from '../screens/lobby/battle-rules.tsx';
import { RuleControls } from '../screens/lobby/custom-rules.tsx';
import { words } from '../words/index.ts';
import {
  ALTERNATE_TEAMS,
  countSides,
  customRulesOf,
  openSeatsOf,
  ruleSetOf,
  teamOf,
} from './lobby-settings.ts';
import { nameLevel, nameModes } from './lobby-summary.tsx';
import { words as lobbyWords } from './lobby-words.ts';

type FormProps = SetupProps<BombermanSettings>;

interface PartProps {
  settings: BombermanSettings;
  onChange(settings: BombermanSettings): void;
}

const MODES = ['battle', 'classic', 'adventure'] as const;
const LEVELS = ADVENTURE.map((_, index) => index + 1);

export function RulesForm({ setup, onChange }: FormProps): VNode {
  const t = lobbyWords.value;
  const { settings } = setup;
  const { mode = 'battle' } = settings;
  const part = {
    settings,
    onChange: (changed: BombermanSettings) => onChange({ settings: changed }),
  };
  return (
    <>
      <RadioGroup
        row
        label={t.mode}
        value={mode}
        options={MODES.map((value) => ({ value, label: nameModes()[value] }))}
        onChange={(chosen) => part.onChange({ mode: chosen })}
      />
      {mode === 'battle' ? (
        <BattleForm {...part} players={setup.seats.findLastIndex((kind) => kind !== 'empty') + 1} />
      ) : (
        <div class="bomb-lobby-rules">
          <Select
            label={words.value.game.level}
            value={settings.map ? 0 : (settings.level ?? 1)}
            options={[
              ...(settings.map ? [{ value: 0, label: t.drawnMap }] : []),
              ...LEVELS.map((value) => ({ value, label: nameLevel(mode, value) })),
            ]}
            onChange={(level) => part.onChange({ mode, level })}
          />
          <p class="bomb-note">{t.about[mode]}</p>
        </div>
      )}
      <OwnMaps {...part} />
    </>
  );
}

function BattleForm({ settings, players, onChange }: PartProps & { players: number }): VNode {
  const t = words.value;
  const { map, teams, firstTo = 1 } = settings;
  // "Custom" stays chosen while its rules happen to be those of a set.
  const [custom, setCustom] = useState<CustomRules>();
  const [isEditing, setEditing] = useState(false);
  const ruleSet = custom ? 'custom' : ruleSetOf(settings);
  const shownRules = custom ?? customRulesOf(settings);

  function setRules(chosen: RuleChoices['ruleSet'], rules?: CustomRules): void {
    const { rules: _rules, items: _items, ...rest } = settings;
    setCustom(rules);
    onChange({ ...rest, ...rulesOf({ ruleSet: chosen, custom: rules }) });
  }

  function choose(changes: Partial<RuleChoices>): void {
    if (changes.firstTo) onChange({ ...settings, firstTo: changes.firstTo });
    else if (!changes.ruleSet)
      onChange({ ...settings, teams: changes.inTeams ? ALTERNATE_TEAMS : undefined });
    else if (changes.ruleSet !== 'custom') setRules(changes.ruleSet);
    else setRules('custom', lobby.value.custom ?? DEFAULT_CUSTOM_RULES);
  }

  function edit(rules: CustomRules): void {
    // Rules that came with the room may be beyond what the local lobby stores.
    if (custom) patch(lobby, { custom: rules });
    setRules('custom', rules);
  }

  const close = (): void => setEditing(false);
  const actions = (
    <>
      <Button onClick={() => edit(DEFAULT_CUSTOM_RULES)}>{t.custom.reset}</Button>
      <Button primary onClick={close}>
        {shellWords.value.close}
      </Button>
    </>
  );
  return (
    <>
      <BattleRules
        choices={{ firstTo, inTeams: teams !== undefined, ruleSet }}
        ownMap={map && {}}
        onChange={choose}
        onEditRules={() => setEditing(true)}
      />
      <ArenaPicker
        value={map ? 'own map' : settings.arena}
        players={Math.max(players, 2)}
        onChange={(arena) => {
          const rules = map ? {} : { rules: settings.rules, items: settings.items };
          if (map) setCustom(undefined);
          onChange({ mode: 'battle', firstTo, teams, arena, ...rules });
        }}
      />
      {isEditing && (
        <Dialog title={t.custom.title} onClose={close} actions={actions}>
          <RuleControls
            rules={shownRules}
            onChange={(changes) => edit({ ...shownRules, ...changes })}
          />
        </Dialog>
      )}
    </>
  );
}

/** The maps from the editor. Each brings its mode and its rules. */
function OwnMaps({ settings, onChange }: PartProps): VNode | null {
  const t = lobbyWords.value;
  const { entries } = savedMaps;
  if (entries.length === 0) return null;

  function choose(draft: Draft): void {
    const chosen = { ...optionsOf(draft), firstTo: settings.firstTo };
    if (findFault(draft)) notify(t.unfinishedMap, 'error');
    else if (!v.is(bombermanSettings, chosen)) notify(t.mapTooLarge(BOMBERMAN_LIMITS), 'error');
    else onChange(chosen);
  }

  return (
    <Group label={editorWords.value.savedMaps}>
      <div class="bomb-arenas bomb-own-maps">
        {entries.map(({ id, data }) => {
          const { width, height } = sizeOf(data.map);
          const isChosen = data.mode === settings.mode && data.map.join() === settings.map?.join();
          return (
            <Button
              key={id}
              label={describeMap(data)}
              pressed={isChosen}
              onClick={() => choose(data)}
            >
              <MapPicture map={data.map} boss={data.boss} pixels={1} />
              {width}×{height}
            </Button>
          );
        })}
      </div>
    </Group>
  );
}

export function SeatTeam(props: Pick<FormProps, 'setup'> & Partial<FormProps> & { seat: number }) {
  const { setup, seat, onChange } = props;
  const { settings } = setup;
  const team = teamOf(settings, seat);
  if (!settings.teams) return null;
  if (!onChange) return <TeamBadge team={team} size={27} />;

  const movedBy = (steps: number): BombermanSettings => ({
    ...settings,
    teams: ALTERNATE_TEAMS.map((_, other) =>
      other === seat ? (team + steps) % TEAM_COUNT : teamOf(settings, other),
    ),
  });
  // The next team is passed over if everyone else is in it.
  const next = (): BombermanSettings =>
    movedBy(countSides(movedBy(1), openSeatsOf(setup)) > 1 ? 1 : 2);
  return <TeamButton seat={seat} team={team} onClick={() => onChange({ settings: next() })} />;
}
