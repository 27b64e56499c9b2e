name: Multiversal Passage
type: Land
abilities:
- kind: enters
  tapped: true
  unless: {life: 2}
  effects:
  - {kind: decide, what: basic_land_type}
- kind: continuous
  changes:
  - kind: set_types
    types: [chosen type]
