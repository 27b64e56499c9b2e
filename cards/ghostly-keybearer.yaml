name: Ghostly Keybearer
type: Creature - Spirit
cost: '{3}{U}'
pt: 3/3
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - kind: unlock
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Room]
      controller: you
    least: 0
  'on':
  - {event: damage, subject: self, other: players, combat: true}
