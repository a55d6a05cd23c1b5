"""The operators that learn a label."""

import threading
import warnings
from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from operators import references
from operators.learning import features
from operators.learning.features import Features, classes_of, is_quantity, label_of, numbers_of
from operators.learning.predictor import Predictor
from operators.learning.projections import KernelProjection, Projection, Quadratic, Sparse, refuse_large_kernel
from workbench.data.example_set import ExampleSet
from workbench.data.models import Reals
from workbench.data.word_vectors import OCCURRENCES
from workbench.errors import UserError
from workbench.process import Boolean, Choice, Input, Integer, Operator, Output, Real
from workbench.wording import counted

_LIBLINEAR = threading.Lock()
"""It has one random generator for all threads, so that two fits at once would change each other."""


class Task:
    """The labelled rows, as a learner takes them."""

    def __init__(self, rows: ExampleSet, found: Features, regresses: bool) -> None:
        self.label, self.features = label_of(rows), found
        self.classes: tuple[str, ...] = ()
        if regresses and is_quantity(rows, self.label):
            targets: Any = numbers_of(rows, self.label.name)
            known = ~np.isnan(targets)
        else:
            self.classes, targets = classes_of(rows, self.label)
            known = targets >= 0
        self.matrix, self.targets = found.matrix(rows.take(np.flatnonzero(known))), targets[known]
        weight = rows.with_role("weight")
        self.weights = np.nan_to_num(numbers_of(rows, weight.name), nan=1)[known] if weight else np.ones(known.sum())
        if self.weights.min() < 0 or not self.weights.any():
            raise UserError("The rows' weights must not be negative, nor all 0.")

    def scales(self, all_columns: bool) -> Reals:
        """What gives the columns unit variance. Words and factors share a scale, and keep it unless asked."""
        variances = (self.matrix * self.matrix).mean(axis=0) - self.matrix.mean(axis=0) ** 2
        chosen = self.features.plain_numbers | all_columns
        return np.where(chosen & (variances > 1e-20), 1 / np.sqrt(np.maximum(variances, 1e-20)), 1.0)


def _by_class(weights: Reals, intercepts: Any, classes: int) -> tuple[Reals, Reals]:
    """With two classes, scikit-learn gives one score; here each class has its own."""
    weights, offsets = np.atleast_2d(weights).T, -np.atleast_1d(intercepts)
    halves = np.array([-0.5, 0.5]) if classes == 2 and len(offsets) == 1 else 1.0
    return weights * halves, offsets * halves


def _linear(fitted: Any, task: Task, scales: Reals) -> tuple[Projection, Reals]:
    weights, offsets = _by_class(fitted.coef_, fitted.intercept_, len(task.classes))
    return Projection(weights * scales[:, None], offsets), weights


class Learner(Operator):
    icon = "learn"
    regresses: ClassVar[bool] = False

    training_set = Input(ExampleSet, help="Rows with a label. Those without one are passed over.")
    model = Output(Predictor, help="For Apply Model. Open it to see the words that speak for each class.")
    passed_on = Output(ExampleSet, "exampleSet", like="training set", help="The rows as they came.")
    weights = Output(ExampleSet, help="How much each feature speaks for each class, if the model is linear.")
    further_attributes = features.further_attributes()

    def run(self, training_set: ExampleSet) -> tuple[Predictor, ExampleSet, ExampleSet]:
        task = Task(training_set, Features.of(training_set, self.further_attributes, self.weighting()), self.regresses)
        projection, evidence = self.learn(task)
        model = Predictor(
            self.title,
            task.features.fitted_on(task.matrix),
            projection,
            task.label.name,
            task.classes,
            len(task.targets),
            evidence,
        )
        unlabelled = len(training_set) - len(task.targets)
        self.context.say(
            f"learnt '{task.label.name}' from {task.features.describe()} in {counted(len(task.targets), 'row')}"
            + f"; {unlabelled:,} have no label" * bool(unlabelled)
        )
        return model, training_set, model.weights()

    def weighting(self) -> str:
        return ""

    def learn(self, task: Task) -> tuple[Projection, Reals | None]:
        raise NotImplementedError


def _cost() -> Real:
    return Real(
        0.0,
        at_least=0,
        at_most=1e9,
        help="What a wrong training row costs. Higher fits them more closely; 0 takes 1 / their mean squared length.",
    )


def support_vectors(
    task: Task, kernel: dict[str, Any], cost: float, scales: Reals, balanced: bool, epsilon: float
) -> tuple[Projection, Reals | None]:
    """Each class is learnt against all others."""
    from sklearn import svm
    from sklearn.metrics.pairwise import pairwise_kernels

    matrix, weights, classes = (task.matrix * scales).tocsr(), task.weights, len(task.classes)
    if balanced and classes:
        weights = weights * (weights.sum() / classes / np.bincount(task.targets, weights).clip(1e-300))[task.targets]
    if kernel["metric"] == "linear":
        # liblinear shrinks the intercept too, and is slow on columns that are far from 0. Words are not.
        means = np.zeros(matrix.shape[1]) if task.features.words else matrix.mean(axis=0)
        matrix, shift = matrix - means if means.any() else matrix, 0.0 if classes else float(task.targets.mean())
        shared = {
            "C": cost or len(weights) / max((matrix * matrix).sum(), 1e-300),
            "random_state": 0,
            "max_iter": 20_000,
        }
        learner = svm.LinearSVC(loss="hinge", **shared) if classes else svm.LinearSVR(epsilon=epsilon, **shared)
        with _LIBLINEAR, warnings.catch_warnings(action="ignore"):
            learner.fit(matrix, task.targets - shift, weights)
        learner.intercept_ += shift - learner.coef_ @ means
        return _linear(learner, task, scales)
    refuse_large_kernel(matrix.shape[0], "Use the linear kernel, perhaps after Kernel PCA with random features.")
    gram = pairwise_kernels(matrix, filter_params=True, **kernel)
    shared = {"C": cost or 1 / max(float(np.abs(gram.diagonal()).mean()), 1e-300), "kernel": "precomputed"}
    goals = [task.targets == kind for kind in range(classes == 2, classes)] or [task.targets]
    duals, intercepts = np.zeros((len(goals), len(gram))), np.zeros(len(goals))
    for place, goal in enumerate(goals):
        learner = svm.SVC(**shared) if classes else svm.SVR(epsilon=epsilon, **shared)
        kept = np.flatnonzero(weights > 0)  # libsvm would number the rows without the others.
        learner.fit(gram if len(kept) == len(gram) else gram[np.ix_(kept, kept)], goal[kept], weights[kept])
        duals[place, kept[learner.support_]], intercepts[place] = learner.dual_coef_[0], learner.intercept_[0]
    used = np.union1d(np.flatnonzero(duals.any(axis=0)), [0])
    return KernelProjection(
        *_by_class(duals[:, used], intercepts, classes), Sparse.of(matrix[used]), kernel, scales
    ), None


class Svm(Learner):
    """Learn a label with a support vector machine, a sound first choice for text.

    A label of numbers is predicted as a number, unless they are only two, or whole and at most 20. The confidences only
    rank the rows; for probabilities use Logistic Regression.
    """

    key = "support_vector_machine"
    title = "SVM"
    cites = (references.SCIKIT_LEARN,)
    keywords = "support vector machine classify classifier learn regression"
    regresses = True
    tolerates: ClassVar[Mapping[str, str | None]] = (
        dict.fromkeys(f"kernel_{name}" for name in "sigma1 sigma2 sigma3 shift a b cache".split())
        | dict.fromkeys("convergence_epsilon max_iterations calculate_weights return_optimization_performance".split())
        | dict.fromkeys(["quadratic_loss_pos", "quadratic_loss_neg", "estimate_performance"], "false")
        | {"L_pos": "1.0", "L_neg": "1.0", "epsilon_plus": "0.0", "epsilon_minus": "0.0"}
    )

    kernel_type = Choice("dot", ("dot", "radial", "polynomial"), help="dot is linear, which suits word vectors.")
    kernel_gamma = Real(1.0, at_least=1e-12, when={"kernel_type": ["radial"]}, help="γ in exp(-γ |x - y|²).")
    kernel_degree = Real(2.0, at_least=1, at_most=10, when={"kernel_type": ["polynomial"]}, help="d in (x·y + 1)^d.")
    C = _cost()
    scale = Boolean(True, preset=False, help="Give every word the same variance, which lets rare words weigh much.")
    balance_cost = Boolean(False, help="Let each class count the same, however few rows it has.")
    epsilon = Real(0.0, at_least=0, expert=True, help="In predicting numbers, an error this small costs nothing.")

    def learn(self, task: Task) -> tuple[Projection, Reals | None]:
        kernel: dict[str, Any] = {
            "dot": {"metric": "linear"},
            "radial": {"metric": "rbf", "gamma": self.kernel_gamma},
            "polynomial": {"metric": "poly", "gamma": 1, "coef0": 1, "degree": round(self.kernel_degree)},
        }
        scales = task.scales(self.scale)
        return support_vectors(task, kernel[self.kernel_type], self.C, scales, self.balance_cost, self.epsilon)


class LibSvm(Learner):
    """Learn a label with a support vector machine, with the kernels and parameters of LIBSVM.

    Of several classes, each is learnt against all the others.
    """

    key = "support_vector_machine_libsvm"
    title = "SVM (LibSVM)"
    cites = (references.SCIKIT_LEARN,)
    keywords = "support vector machine classify rbf"
    tolerates: ClassVar[Mapping[str, str | None]] = {"svm_type": "C-SVC"} | dict.fromkeys(
        "nu cache_size epsilon p shrinking calculate_confidences confidence_for_multiclass".split()
    )

    kernel_type = Choice(
        "rbf", ("linear", "poly", "rbf", "sigmoid"), preset="linear", help="linear suits word vectors."
    )
    C = _cost()
    gamma = Real(0.0, at_least=0, when={"kernel_type": ["poly", "rbf", "sigmoid"]}, help="0 takes 1 / features.")
    degree = Integer(3, at_least=1, at_most=10, when={"kernel_type": ["poly"]}, help="d in (γ x·y + coef0)^d.")
    coef0 = Real(0.0, when={"kernel_type": ["poly", "sigmoid"]}, help="What is added to γ x·y.")

    def learn(self, task: Task) -> tuple[Projection, Reals | None]:
        gamma = self.gamma or 1 / task.matrix.shape[1]
        kernel = {"metric": self.kernel_type, "gamma": gamma, "degree": self.degree, "coef0": self.coef0}
        return support_vectors(task, kernel, self.C, task.scales(False), False, 0)


class LogisticRegression(Learner):
    """Learn a label with logistic regression, whose confidences are probabilities."""

    key = "logistic_regression"
    title = "Logistic Regression"
    cites = (references.SCIKIT_LEARN,)
    keywords = "classify classifier learn maximum entropy"
    tolerates: ClassVar[Mapping[str, str | None]] = {"kernel_type": "dot"} | dict.fromkeys(
        "kernel_gamma kernel_degree kernel_cache convergence_epsilon max_iterations".split()
    )

    C = Real(1.0, preset=10.0, at_least=1e-9, at_most=1e9, help="Higher fits the training rows more closely.")
    scale = Svm.scale

    def learn(self, task: Task) -> tuple[Projection, Reals]:
        from sklearn import linear_model

        scales, learner = task.scales(self.scale), linear_model.LogisticRegression(C=self.C, max_iter=5000, tol=1e-6)
        return _linear(learner.fit((task.matrix * scales).tocsr(), task.targets, task.weights), task, scales)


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
        sums, sizes, found = task.matrix.T @ members, members.sum(axis=0).clip(1e-300), task.features
        # Each column belongs to a group whose counts are shared out, or to none (-1) if it is normal.
        groups = [0 if self.weighting() else -1] * len(found.words) + [-1] * len(found.numbers)
        attributes = [name for name, _ in found.values]
        group_of = np.array(groups + [1 + attributes.index(name) for name in attributes])
        means = sums / sizes
        variances = np.maximum((task.matrix * task.matrix).T @ members / sizes - means**2, 1e-6)
        linear, squared, normal = means / variances, -0.5 / variances * (group_of < 0)[:, None], group_of < 0
        offsets = 0.5 * (means**2 / variances + np.log(variances))[normal].sum(axis=0) - np.log(sizes)
        for group in np.unique(group_of[~normal]):
            counts = sums[group_of == group] + (1.0 if self.laplace_correction else 1e-10)
            linear[group_of == group] = np.log(counts / counts.sum(axis=0))
        evidence = np.where(normal[:, None], means / np.sqrt(variances.mean(axis=1, keepdims=True)), linear)
        return Quadratic(np.vstack([linear, squared]), offsets), evidence - evidence.mean(axis=1, keepdims=True)
