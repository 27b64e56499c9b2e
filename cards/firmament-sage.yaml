name: Firmament Sage
type: Creature - Human Wizard
cost: '{3}{U}'
pt: 2/3
abilities:
- kind: enters
  effects:
  - {kind: set_time, time: day}
  condition: {kind: time_is}
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - {event: time_changes}
