name: Scrapshooter
type: Creature - Raccoon Archer
cost: '{1}{G}{G}'
pt: 4/4
keywords: [reach]
abilities:
- kind: keyword
  name: gift
  quality: {kind: filter, named: a card}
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
  - {event: moves, subject: self, destination: battlefield}
  condition: {kind: paid, cost: gift}
