"""RapidMiner's older k-Means, which has other defaults."""

from dataclasses import replace

from operators.learning.k_means import KMeans


class OlderKMeans(KMeans):
    """Put each row into one of k clusters, as k-Means does."""

    key = "k_means"
    title = "k-Means (5)"
    in_palette = False

    k = replace(KMeans.k, default=2, former=KMeans.k.default)
    determine_good_start_values = replace(KMeans.determine_good_start_values, default=False, former=True)
