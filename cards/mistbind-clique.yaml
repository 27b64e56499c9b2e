name: Mistbind Clique
type: Creature - Faerie Wizard
cost: '{3}{U}'
pt: 4/4
keywords: [flash, flying]
abilities:
- kind: keyword
  name: champion
  quality:
    kind: filter
    all: [Faerie]
- kind: triggered
  effects:
  - kind: tap
    what:
      kind: filter
      all: [Land]
      controller: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
  'on':
  - event: championed
    subject:
      kind: filter
      all: [Faerie]
    other: self
