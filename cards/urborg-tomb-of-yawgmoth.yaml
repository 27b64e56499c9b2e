name: Urborg, Tomb of Yawgmoth
type: Legendary Land
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Land]
  changes:
  - kind: add_types
    types: [Swamp]
