name: Octomancer
type: Creature - Frog Druid
cost: '{3}{G}{U}'
pt: 3/3
abilities:
- kind: keyword
  name: gift
  quality: {kind: filter, named: an Octopus}
- kind: triggered
  effects:
  - kind: create_token
    copy_of: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature, token, entered this turn]
  'on':
  - {event: step, step: end}
