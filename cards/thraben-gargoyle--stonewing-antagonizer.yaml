name: Thraben Gargoyle // Stonewing Antagonizer
faces:
- name: Thraben Gargoyle
  type: Artifact Creature - Gargoyle
  cost: '{1}'
  pt: 2/2
  keywords: [defender]
  abilities:
  - kind: activated
    effects:
    - {kind: set_status, status: transformed}
    cost: {mana: '{6}'}
- name: Stonewing Antagonizer
  type: Artifact Creature - Gargoyle Horror
  pt: 4/2
  keywords: [flying]
layout: transform
