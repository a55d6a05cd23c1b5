"""The operators that learn a label."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from operators.learning.parameters import further_attributes_parameter
from operators.shared import references
from operators.shared.input_checks import Inputs, require_features, require_label
from workbench.data.example_set import ExampleSet
from workbench.data.word_vectors import OCCURRENCES
from workbench.kernels.aliases import Reals
from workbench.linguistics.corpus.chosen_words import with_chosen
from workbench.linguistics.models.features import Features
from workbench.linguistics.models.learning import EXACT, Task, linear_projection, support_vectors
from workbench.linguistics.models.predictor import Predictor
from workbench.linguistics.models.projections import Projection, Quadratic
from workbench.process import Boolean, Choice, Input, Integer, Operator, Output, Real
from workbench.wording import Message, counted, joined

_WITHOUT_EFFECT = """kernel_sigma1 kernel_sigma2 kernel_sigma3 kernel_shift kernel_a kernel_b kernel_cache
convergence_epsilon max_iterations calculate_weights return_optimization_performance""".split()


class Learner(Operator):
    icon = "learn"
    regresses: ClassVar[bool] = False

    training_set = Input(ExampleSet, help="Rows with a label. Those without one are passed over.")
    model = Output(Predictor, help="For Apply Model. Open it to see the words that speak for each class.")
    passed_on = Output(ExampleSet, "exampleSet", like="training set", help="The rows as they came.")
    weights = Output(
        ExampleSet,
        help="How much each feature speaks for each class, if the model is linear. With two classes, the usual "
        "coefficient is the difference of the two. For a number such as a length, it is per standard deviation, "
        "as it is for words if they are scaled.",
    )
    further_attributes = further_attributes_parameter()

    def check_inputs(self, inputs: Inputs) -> None:
        if not self.further_attributes:
            require_features(inputs, "training set")
        require_label(inputs, "training set")

    def run(self, training_set: ExampleSet) -> tuple[Predictor, ExampleSet, ExampleSet]:
        features = Features.of(training_set, self.further_attributes, self.weighting(), self.is_plainly_linear())
        task = Task(training_set, features, self.regresses)
        model = task.predictor(self.title, *self.learn(task))
        facts = [
            Message(
                "learnt '{label}' from {features} in {rows}",
                label=task.label.name,
                features=task.features.describe(),
                rows=counted(len(task.targets), "row"),
            )
        ]
        if unlabelled := len(training_set) - len(task.targets):
            facts.append(Message("{count:,} have no label", count=unlabelled))
        self.context.say(joined("; ", facts))
        return model, training_set, with_chosen(model.weights(), "feature", training_set)

    def weighting(self) -> str:
        return ""

    def is_plainly_linear(self) -> bool:
        """With words and factors at the scale that they have. Only then can it weigh the two together."""
        return False

    def learn(self, task: Task) -> tuple[Projection, Reals | None]:
        raise NotImplementedError


def _cost() -> Real:
    return Real(
        0.0,
        at_least=0,
        at_most=1e9,
        help="What a wrong training row costs. Higher fits them more closely; 0 takes 1 / their mean squared length.",
    )


class Svm(Learner):
    """Learn a label with a support vector machine, a sound first choice for text.

    A label of numbers is predicted as a number, unless they are only two, or whole and at most 20. The confidences only
    rank the rows; for probabilities use Logistic Regression.
    """

    key = "support_vector_machine"
    title = "SVM"
    cites = (references.LINEAR_SVM, references.SCIKIT_LEARN)
    keywords = "support vector machine classify classifier learn regression"
    regresses = True
    tolerates: ClassVar[Mapping[str, str | None]] = (
        dict.fromkeys(_WITHOUT_EFFECT)
        | dict.fromkeys(["quadratic_loss_pos", "quadratic_loss_neg", "estimate_performance"], "false")
        | {"L_pos": "1.0", "L_neg": "1.0", "epsilon_plus": "0.0", "epsilon_minus": "0.0"}
    )

    kernel_type = Choice(
        "dot", ("dot", "radial", "polynomial"), numbered=True, help="dot is linear, which suits word vectors."
    )
    kernel_gamma = Real(1.0, at_least=1e-12, when={"kernel_type": ["radial"]}, help="γ in exp(-γ |x - y|²).")
    kernel_degree = Real(2.0, at_least=1, at_most=10, when={"kernel_type": ["polynomial"]}, help="d in (x·y + 1)^d.")
    C = _cost()
    scale = Boolean(True, preset=False, help="Give every word the same variance, which lets rare words weigh much.")
    balance_cost = Boolean(False, help="Let each class count the same, however few rows it has.")
    epsilon = Real(0.0, at_least=0, expert=True, help="In predicting numbers, an error this small costs nothing.")
    tolerance = Real(
        EXACT,
        preset=0.1,
        at_least=1e-8,
        at_most=1,
        expert=True,
        when={"kernel_type": ["dot"]},
        help="How far from the best margin it may stop in learning classes. Less takes longer.",
    )

    def is_plainly_linear(self) -> bool:
        return self.kernel_type == "dot" and not self.scale

    def learn(self, task: Task) -> tuple[Projection, Reals | None]:
        kernel: dict[str, Any] = {
            "dot": {"metric": "linear"},
            "radial": {"metric": "rbf", "gamma": self.kernel_gamma},
            "polynomial": {"metric": "poly", "gamma": 1, "coef0": 1, "degree": round(self.kernel_degree)},
        }
        scales = task.scales(self.scale)
        chosen = kernel[self.kernel_type]
        return support_vectors(
            task, chosen, self.C, scales, self.balance_cost, self.epsilon, self.tolerance, self.context.progress
        )


class LibSvm(Learner):
    """Learn a label with a support vector machine, with the kernels and parameters of LIBSVM.

    Of several classes, each is learnt against all the others.
    """

    key = "support_vector_machine_libsvm"
    title = "SVM (LibSVM)"
    cites = Svm.cites
    keywords = "support vector machine classify rbf"
    tolerates: ClassVar[Mapping[str, str | None]] = {"svm_type": "C-SVC|0"} | dict.fromkeys(
        "nu cache_size epsilon p shrinking calculate_confidences confidence_for_multiclass".split()
    )

    kernel_type = Choice(
        "rbf", ("linear", "poly", "rbf", "sigmoid"), preset="linear", numbered=True, help="linear suits word vectors."
    )
    C = _cost()
    gamma = Real(0.0, at_least=0, when={"kernel_type": ["poly", "rbf", "sigmoid"]}, help="0 takes 1 / rows.")
    gamma_by_rows = Boolean(
        True,
        former=False,
        expert=True,
        when=gamma.when,
        help="Switch this off for 1 / features, as LIBSVM itself has it.",
    )
    degree = Integer(3, at_least=1, at_most=10, when={"kernel_type": ["poly"]}, help="d in (γ x·y + coef0)^d.")
    coef0 = Real(0.0, when={"kernel_type": ["poly", "sigmoid"]}, help="What is added to γ x·y.")
    scale_numbers = Boolean(
        False,
        preset=True,
        former=True,
        expert=True,
        help="Give the attributes that hold numbers the same variance, so that their units do not count.",
    )

    def is_plainly_linear(self) -> bool:
        return self.kernel_type == "linear"

    def learn(self, task: Task) -> tuple[Projection, Reals | None]:
        gamma = self.gamma or 1 / task.matrix.shape[0 if self.gamma_by_rows else 1]
        kernel = {"metric": self.kernel_type, "gamma": gamma, "degree": self.degree, "coef0": self.coef0}
        scales = task.scales(False) if self.scale_numbers else np.ones(task.matrix.shape[1])
        return support_vectors(task, kernel, self.C, scales, False, 0)


class LogisticRegression(Learner):
    """Learn a label with logistic regression, whose confidences are probabilities."""

    key = "logistic_regression"
    title = "Logistic Regression"
    cites = (references.SCIKIT_LEARN,)
    keywords = "classify classifier learn maximum entropy"
    tolerates: ClassVar[Mapping[str, str | None]] = {"kernel_type": "dot|0"} | dict.fromkeys(
        ["kernel_gamma", "kernel_degree", *_WITHOUT_EFFECT]
    )

    C = Real(1.0, preset=10.0, at_least=1e-9, at_most=1e9, help="Higher fits the training rows more closely.")
    scale = Svm.scale

    def is_plainly_linear(self) -> bool:
        return not self.scale

    def learn(self, task: Task) -> tuple[Projection, Reals]:
        from sklearn import linear_model

        scales = task.scales(self.scale)
        learner = linear_model.LogisticRegression(C=self.C, max_iter=5000, tol=1e-6)
        learner.fit(task.scaled(scales), task.targets, task.weights)
        return linear_projection(learner.coef_, learner.intercept_, task, scales)


class NaiveBayes(Learner):
    """Learn a label with Naive Bayes, which takes the words of a row to be independent of one another."""

    key = "naive_bayes"
    title = "Naive Bayes"
    keywords = "classify classifier learn multinomial"

    word_distribution = Choice(
        "normal",
        ("multinomial", "normal"),
        preset="multinomial",
        help="Multinomial reads the words' counts, and is much better for text. RapidMiner takes them to be normal.",
    )
    laplace_correction = Boolean(True, help="Add 1 to every count, so that one unseen value does not rule a class out.")

    def weighting(self) -> str:
        return OCCURRENCES if self.word_distribution == "multinomial" else ""

    def learn(self, task: Task) -> tuple[Projection, Reals]:
        members = np.eye(len(task.classes))[task.targets] * task.weights[:, None]
        sums = task.matrix.T @ members
        sizes = members.sum(axis=0).clip(1e-300)
        features = task.features
        # The words, and the values of each nominal attribute, are one multinomial each. -1 marks a normal column.
        groups = [0 if self.weighting() else -1] * len(features.words) + [-1] * len(features.numbers)
        attributes = [name for name, _ in features.values]
        group_of = np.array(groups + [1 + attributes.index(name) for name in attributes])
        means = sums / sizes
        variances = np.maximum((task.matrix * task.matrix).T @ members / sizes - means**2, 1e-6)
        normal = group_of < 0
        linear, squared = means / variances, -0.5 / variances * normal[:, None]
        offsets = 0.5 * (means**2 / variances + np.log(variances))[normal].sum(axis=0) - np.log(sizes)
        for group in np.unique(group_of[~normal]):
            counts = sums[group_of == group] + (1.0 if self.laplace_correction else 1e-10)
            linear[group_of == group] = np.log(counts / counts.sum(axis=0))
        evidence = np.where(normal[:, None], means / np.sqrt(variances.mean(axis=1, keepdims=True)), linear)
        return Quadratic(np.vstack([linear, squared]), offsets), evidence - evidence.mean(axis=1, keepdims=True)
