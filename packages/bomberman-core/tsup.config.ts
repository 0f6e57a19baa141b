import { engineBuild } from '../../tsup.base.ts';
import { constBindings } from './tsup.const-bindings.ts';

/**
 * Private fields of the state and of the kernel's timeline, which the build shortens to keep the
 * bundle small. A public name, or a member of the kernel's `Engine`, must never be listed.
 */
const PRIVATE_FIELDS = `
  setup data words memory usualMemory work mapChanged spiral spiralDone isBombSliding
  aliveSeats seatsWithBombs seatsWithKick bombsEnd enemiesEnd flamesEnd nextBlastTick nextFlameOutTick
  isBattle seatCount cellSteps flamesStart drops queue marks terrain powerUpCells powerUpCount
  isParty hasPartyItems hasFloor ownerCount bossStartCell bossAt bombsStart enemiesStart flameSize
  warned floorRows headings buttons
  interval engine sim codes times append restore truncate replayStep record`;

export default {
  ...engineBuild({
    index: 'src/index.ts',
    bots: 'src/bots/index.ts',
    match: 'src/match/index.ts',
    env: 'src/env/index.ts',
  }),
  plugins: [constBindings],
  esbuildOptions(options: { mangleProps?: RegExp }) {
    options.mangleProps = new RegExp(`^(${PRIVATE_FIELDS.trim().split(/\s+/).join('|')})$`);
  },
};
