name: Sword of Hearth and Home
type: Artifact - Equipment
cost: '{3}'
abilities:
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 2, toughness: 2}
  - kind: grant
    keywords: [protection from green, protection from white]
- kind: triggered
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  - kind: search
    fits:
      kind: filter
      all: [Basic, Land, card]
  - kind: move
    what:
      kind: together
      of:
      - {kind: target}
      - result
    to: battlefield
  - {kind: shuffle}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      owner: you
    least: 0
  'on':
  - {event: damage, subject: host, other: players, combat: true}
- kind: keyword
  name: equip
  cost: {mana: '{2}'}
