"""Times bare Personalized PageRank solves in SciPy and igraph, on a graph that it builds itself from events.

Reads a JSON job on standard input, and prints each peer's median milliseconds and the first query's best target score.
"""
import json
import statistics
import sys
import time

import igraph
import numpy as np
import scipy.sparse as sparse

job = json.load(sys.stdin)
columns = {name: np.fromfile(path, np.int32).astype(np.int64) for name, path in job["columns"].items()}
damping, target = job["damping"], columns[job["target"]]
target_count = int(target.max()) + 1


def combine(domains, codes):
    combined = 0
    for domain in domains:
        combined = combined * (int(columns[domain].max()) + 1) + codes[domain]
    return combined


blocks, seeds, offset = [], [[] for _ in job["queries"]], target_count
for factor in job["factors"]:
    nodes, rows = np.unique(combine(factor["domains"], columns), return_inverse=True)
    blocks.append(sparse.csr_matrix((np.full(len(rows), float(factor["weight"])), (rows, target)), (len(nodes), target_count)))
    for found, query in zip(seeds, job["queries"]):
        found.extend(offset + np.flatnonzero(nodes == combine(factor["domains"], query)))
    offset += len(nodes)

weights = sparse.vstack(blocks).tocoo()
adjacency = sparse.bmat([[None, weights.T], [weights, None]]).tocsr()
step = (sparse.diags(damping / np.maximum(adjacency.sum(axis=1).A1, 1e-300)) @ adjacency).T.tocsr()
graph = igraph.Graph(n=offset, edges=np.column_stack([weights.row + target_count, weights.col]))
graph.es["weight"] = weights.data.tolist()


def with_scipy(found):
    restart = np.zeros(offset)
    restart[found] = 1 / len(found)
    scores = restart
    while True:
        previous, scores = scores, step @ scores + (1 - damping) * restart
        if np.abs(scores - previous).sum() < 1e-6:
            return scores


def with_igraph(found):
    return graph.personalized_pagerank(damping=damping, directed=False, reset_vertices=[int(node) for node in found], weights="weight")


report = {}
for name, solve in [("SciPy", with_scipy), ("igraph", with_igraph)]:
    best = float(max(solve(seeds[0])[:target_count]))
    times = []
    for found in seeds:
        started = time.perf_counter()
        solve(found)
        times.append(1000 * (time.perf_counter() - started))
    report[name] = {"milliseconds": statistics.median(times), "best": best}
json.dump(report, sys.stdout)
