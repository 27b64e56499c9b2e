name: Gemrazer
type: Creature - Beast
cost: '{3}{G}'
pt: 4/4
keywords: [reach, trample]
abilities:
- kind: keyword
  name: mutate
  cost: {mana: '{1}{G}{G}'}
- kind: triggered
  effects:
  - kind: destroy
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      any: [Artifact, Enchantment]
      controller: opponents
  'on':
  - {event: mutates, subject: self}
