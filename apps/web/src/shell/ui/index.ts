export { ask } from './ask.tsx';
export { Button, LinkButton } from './buttons.tsx';
export { Checkbox, RadioGroup, Select, Tabs } from './choices.tsx';
export { NumberField, Slider, TextArea, TextField } from './fields.tsx';
export { GameWindow } from './game-window.tsx';
export { Facts, Group, StatusBar, Toolbar, Well } from './panels.tsx';
export { PixelImage } from './pixel-image.tsx';
export { confirmOpening, SavedEntries } from './saved-entries.tsx';
export { Dialog, Window } from './window.tsx';
