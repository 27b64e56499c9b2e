name: Gauntlet of Power
type: Artifact
cost: '{5}'
abilities:
- kind: enters
  effects:
  - {kind: decide, what: color}
- kind: continuous
  what:
    kind: filter
    all: [Creature, chosen color]
  changes:
  - {kind: modify, power: 1, toughness: 1}
- kind: triggered
  effects:
  - kind: add_mana
    mana: [chosen color]
    who: {kind: controller_of, of: subject}
  'on':
  - event: tapped_for_mana
    subject:
      kind: filter
      all: [Basic, Land]
    mana: chosen color
