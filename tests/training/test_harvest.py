from slotwise.core.dialogue import Dialogue
from slotwise.training.harvest import harvest


def searching(domain, **slots):
    return Dialogue(id="d", turns=[{"user": "", "state": {domain: slots}}] * 2)


def test_clean_labels_give_every_value(toy_project):
    found = harvest([searching("hotel", area="east")], toy_project.schema, toy_project.tables)
    assert found == {"hotel": {"area": ("east",)}}


def test_noisy_labels_give_only_an_open_slots_values_that_two_dialogues_hold(toy_project):
    noisy = toy_project.schema.model_copy(update={"noisy_states": True})
    # Without its table, nothing says that a hotel's areas are few.
    tables = {"restaurant": toy_project.tables["restaurant"]}
    slips = [searching("restaurant", area="fenby")] * 2 + [searching("hotel", area="no")]
    found = harvest(slips + [searching("hotel", area="east")] * 2, noisy, tables)
    assert found == {"hotel": {"area": ("east",)}}
