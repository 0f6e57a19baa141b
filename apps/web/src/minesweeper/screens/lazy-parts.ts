// Parts of several screens that most visits never show, and so do not fetch.

import { lazy } from '../../shell/ui/lazy.tsx';

export const SettingsDialog = lazy(
  async () => (await import('./settings-dialog.tsx')).SettingsDialog,
);
export const MissedLesson = lazy(
  async () => (await import('../trainer/missed-lesson.tsx')).MissedLesson,
);
