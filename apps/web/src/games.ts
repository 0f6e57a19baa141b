// One line for each game, in the order of their icons on the desktop.

import './minesweeper/register.ts';
import './bomberman/register.ts';
