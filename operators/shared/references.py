"""The publications that operators cite in a report."""

THESIS = (
    "Pölitz, C. (2016). Automatic Methods to Extract Latent Meanings in Large Text Corpora. Dissertation, TU Dortmund."
)
SAMPLE_CORPUS = (
    "Peters, G. and Woolley, J. T. The American Presidency Project. University of California, Santa Barbara."
)
LDA = "Blei, D. M., Ng, A. Y. and Jordan, M. I. (2003). Latent Dirichlet allocation. JMLR 3, 993–1022."
GIBBS = "Griffiths, T. L. and Steyvers, M. (2004). Finding scientific topics. PNAS 101 (suppl. 1), 5228–5235."
TOPICS_OVER_TIME = "Wang, X. and McCallum, A. (2006). Topics over time. Proceedings of KDD, 424–433."
ONLINE = "Hoffman, M. D., Blei, D. M. and Bach, F. (2010). Online learning for latent Dirichlet allocation. NIPS 23."
PLSA = "Hofmann, T. (1999). Probabilistic latent semantic indexing. Proceedings of SIGIR, 50–57."
DMR = (
    "Mimno, D. and McCallum, A. (2008). Topic models conditioned on arbitrary features with Dirichlet-multinomial "
    "regression. Proceedings of UAI, 411–418."
)
HDP = (
    "Teh, Y. W., Jordan, M. I., Beal, M. J. and Blei, D. M. (2006). Hierarchical Dirichlet processes. Journal of the "
    "American Statistical Association 101, 1566–1581."
)
NESTED = (
    "Blei, D. M., Griffiths, T. L. and Jordan, M. I. (2010). The nested Chinese restaurant process and Bayesian "
    "nonparametric inference of topic hierarchies. Journal of the ACM 57(2)."
)
COHERENCE = (
    "Röder, M., Both, A. and Hinneburg, A. (2015). Exploring the space of topic coherence measures. Proceedings of "
    "WSDM, 399–408."
)
HELD_OUT = (
    "Wallach, H. M., Murray, I., Salakhutdinov, R. and Mimno, D. (2009). Evaluation methods for topic models. "
    "Proceedings of ICML, 1105–1112."
)
LSA = (
    "Deerwester, S., Dumais, S. T., Furnas, G. W., Landauer, T. K. and Harshman, R. (1990). Indexing by latent "
    "semantic analysis. Journal of the American Society for Information Science 41, 391–407."
)
LSA_LIKELIHOOD = (
    "Coccaro, N. and Jurafsky, D. (1998). Towards better integration of semantic predictors in statistical language "
    "modeling. Proceedings of ICSLP."
)
NMF = "Lee, D. D. and Seung, H. S. (2001). Algorithms for non-negative matrix factorization. NIPS 13."
PLS = (
    "Rosipal, R. and Trejo, L. J. (2001). Kernel partial least squares regression in reproducing kernel Hilbert space. "
    "JMLR 2, 97–123."
)
KERNEL_PCA = (
    "Schölkopf, B., Smola, A. and Müller, K.-R. (1998). Nonlinear component analysis as a kernel eigenvalue problem. "
    "Neural Computation 10, 1299–1319."
)
MMD = (
    "Gretton, A., Borgwardt, K. M., Rasch, M. J., Schölkopf, B. and Smola, A. (2012). A kernel two-sample test. "
    "JMLR 13, 723–773."
)
SCIKIT_LEARN = "Pedregosa, F. and others (2011). Scikit-learn: machine learning in Python. JMLR 12, 2825–2830."
LINEAR_SVM = (
    "Hsieh, C.-J., Chang, K.-W., Lin, C.-J., Keerthi, S. S. and Sundararajan, S. (2008). A dual coordinate descent "
    "method for large-scale linear SVM. Proceedings of ICML, 408–415."
)
DEDICOM = (
    "Bader, B. W., Harshman, R. A. and Kolda, T. G. (2007). Temporal analysis of semantic graphs using ASALSAN. "
    "Proceedings of ICDM, 33–42."
)
PARAFAC2 = (
    "Chew, P. A., Bader, B. W., Kolda, T. G. and Abdelali, A. (2007). Cross-language information retrieval using "
    "PARAFAC2. Proceedings of KDD."
)
WORD_CLASSES = (
    "Chew, P. A., Bader, B. W. and Rozovskaya, A. (2009). Using DEDICOM for completely unsupervised part-of-speech "
    "tagging. Workshop on Unsupervised and Minimally Supervised Learning of Lexical Semantics."
)
HANTA = "Wartena, C. (2019). A probabilistic morphology model for German lemmatization. Proceedings of KONVENS, 40–49."
STEMMING = "Porter, M. F. (1980). An algorithm for suffix stripping. Program 14, 130–137."
G2 = (
    "Dunning, T. (1993). Accurate methods for the statistics of surprise and coincidence. Computational "
    "Linguistics 19, 61–74."
)
LOG_DICE = "Rychlý, P. (2008). A lexicographer-friendly association score. Proceedings of RASLAN, 6–9."
DISPERSION = (
    "Gries, S. T. (2008). Dispersions and adjusted frequencies in corpora. International Journal of Corpus Linguistics "
    "13, 403–437."
)
