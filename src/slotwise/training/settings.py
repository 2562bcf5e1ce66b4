"""Every setting of a training run. `--set KEY=VALUE` reaches any of them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, Field

from slotwise.base.folder import default_base, is_base
from slotwise.core.errors import SlotwiseError, unknown
from slotwise.core.strict import Strict
from slotwise.files import validate
from slotwise.model_folder.card import Card
from slotwise.model_folder.folder import CARD_FILE, is_model, read_record
from slotwise.recipes.compact import Compact
from slotwise.recipes.prompted import Prompted
from slotwise.recipes.registry import recipe_class
from slotwise.training.presets import PRESETS

Share = Annotated[float, Field(ge=0, le=1)]
Task = Literal["intent", "state", "act", "response"]


def _split_at_commas(value: Any) -> Any:
    return [part.strip() for part in value.split(",")] if isinstance(value, str) else value


AtCommas = BeforeValidator(_split_at_commas)


class Fitting(Strict):
    """What training and pre-training have in common."""

    preset: str | None = None
    recipe: str = "compact"
    base: str | None = None
    seed: int = Field(0, ge=0, lt=2**32)
    fraction: Share = 1.0

    steps: int | None = Field(None, gt=0)
    minutes: float | None = Field(None, gt=0, allow_inf_nan=False)
    epochs: float = Field(5, gt=0, allow_inf_nan=False)
    """The length of a run that is given neither `steps` nor `minutes`."""

    batch_size: int = Field(8, gt=0)
    """Examples an update, over all the processes."""
    micro_batch: int | None = Field(None, gt=0)
    """Examples a forward pass; by default a process's whole share, unless they are long."""
    optimizer: Literal["adamw", "adafactor"] = "adamw"
    adam_beta2: float = Field(0.98, ge=0, lt=1)
    learning_rate: float | None = Field(None, gt=0, allow_inf_nan=False)
    """By default one that suits the base."""
    relative_rate: bool | None = None
    """Whether the rate is a share of each tensor's size; by default, that of T5's usual rate."""
    schedule: Literal["linear", "constant"] = "linear"
    warmup: Share = 0.05
    weight_decay: float = Field(0.0, ge=0)
    max_gradient_norm: float = Field(1.0, gt=0)
    dropout: float | None = Field(None, ge=0, lt=1)
    train_embeddings: bool = False
    frozen_layers: int = Field(0, ge=0)
    """How many of the encoder's first layers stay as they are, which saves their backward pass."""
    decoder_layers: int | None = Field(None, gt=0)
    """How many of the base's to keep. A turn's time goes mostly to the decoder."""
    whole_vocabulary: bool = False
    """Whether the softmax runs over every token, or over those that the data makes likely."""
    precision: Literal["auto", "bf16", "fp32"] = "auto"
    threads: int | None = Field(None, gt=0)

    evaluations: int = Field(2, ge=0)
    evaluate_epochs: bool = False
    evaluate_steps: int | None = Field(None, gt=0)
    """Like `evaluate_epochs`, a period at which dev is scored in place of `evaluations`."""
    checkpoint_seconds: float = Field(90, ge=0)

    @property
    def scores_dev(self) -> bool:
        return bool(self.evaluations or self.evaluate_epochs or self.evaluate_steps)


class Settings(Fitting):
    db_token: bool = True
    tasks: Annotated[tuple[Task, ...], AtCommas] = ("intent", "state", "act", "response")
    shots: int | None = Field(None, gt=0)
    """How many training dialogues to draw for each intent."""
    train_on_dev: bool = False
    """For a last run, once dev has settled the settings. Dev is then not scored."""
    simulated: int | None = Field(None, ge=0)
    """How many simulated dialogues to add; by default some, if the real ones are not enough."""
    simulated_epochs: float = Field(1, gt=0, allow_inf_nan=False)

    swap_values: Share = 0.5
    typos: Share = 0.15
    corrupt_state: Share = 0.1
    check_replies: bool = True
    """Whether replies that the check would refuse are left out of training."""
    classifier: Literal["encoder", "generated"] | None = None
    """What tells intents. By default the sentence encoder, where it can and no base is named."""
    intent_threshold: Share = 0.0

    dev_scorer: str | None = None
    dev_protocol: Literal["checked", "paper"] = "checked"
    dev_dialogues: int = Field(200, gt=0)


Chosen = TypeVar("Chosen", bound=Fitting)


def over_preset(
    kind: type[Chosen], given: Mapping[str, Any], presets: Mapping[str, Mapping[str, Any]]
) -> Chosen:
    """Settings of that `kind`. Those `given` win over their preset's."""
    name = given.get("preset")
    if name is not None and str(name) not in presets:
        raise SlotwiseError(unknown("preset", str(name), presets))
    preset = dict(presets.get(str(name), {}))
    if given.keys() & {"minutes", "epochs"}:
        preset.pop("steps", None)
    chosen = validate(kind, preset | dict(given), lambda _: "settings")
    if chosen.minutes and chosen.steps:
        raise SlotwiseError("give minutes or steps, not both")
    return chosen


def choose_settings(given: Mapping[str, Any]) -> Settings:
    chosen = over_preset(Settings, given, PRESETS)
    if chosen.base and "recipe" not in chosen.model_fields_set and not reads_schemas(chosen.base):
        chosen = chosen.model_copy(update={"recipe": "compact-fixed"})
    if chosen.shots and chosen.fraction < 1:
        raise SlotwiseError("give shots or a fraction, not both")
    recipe = recipe_class(chosen.recipe)
    if not set(chosen.tasks) & set(recipe.tasks):
        raise SlotwiseError(f"the {chosen.recipe} recipe has the tasks {', '.join(recipe.tasks)}")
    if not chosen.db_token and chosen.recipe in ("compact", "compact-fixed"):
        raise SlotwiseError("db_token is for the papers' recipes; compact has no DB token")
    if chosen.classifier == "encoder" and not issubclass(recipe, Prompted):
        raise SlotwiseError(f"the {chosen.recipe} recipe generates its intents")
    return chosen


def writes_commands(settings: Fitting) -> bool:
    return issubclass(recipe_class(settings.recipe), Compact)


def base_name(settings: Fitting) -> str:
    """The folder or hub name of what training starts from."""
    if settings.base:
        return settings.base
    recipe = recipe_class(settings.recipe)
    is_pretrained = isinstance(settings, Settings) and issubclass(recipe, Prompted)
    return str(default_base()) if is_pretrained else recipe.default_base


def reads_schemas(base: str) -> bool:
    """Whether it knows the layout of `compact`, which takes far longer to learn than one schema."""
    folder = Path(base)
    if is_model(folder):
        return read_record(Card, folder / CARD_FILE).recipe == "compact"
    return is_base(folder)
