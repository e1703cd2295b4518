app_sources += files(
  'canvas-actions.c',
  'canvas-arrows.c',
  'canvas-description.c',
  'canvas-keys.c',
  'canvas-pointer.c',
  'canvas.c',
  'card.c',
  'flaws-form.c',
  'ink.c',
  'stage.c',
  'switches.c',
)
