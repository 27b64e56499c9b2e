name: Ettercap // Web Shot
faces:
- name: Ettercap
  type: Creature - Spider Beast
  cost: '{4}{G}'
  pt: 2/5
  keywords: [reach]
- name: Web Shot
  type: Instant - Adventure
  cost: '{2}{G}'
  abilities:
  - kind: spell
    effects:
    - kind: destroy
      what: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [Creature, flying]
layout: adventure
